id: pg-cdc-cannot-advance-slot
area: cdc
severity: warning
family: external-system
tags: [cdc, postgres, recovery]
messages:
  - template: "cannot advance replication slot to {saved_lsn}, minimum is {slot_lsn}"
    third_party: PostgreSQL
  - template: "Cannot seek to the last known offset '{saved_lsn}' on replication slot '{slot}'"
    third_party: Debezium
example: |
  WARN risingwave_connector_node: Cannot seek to the last known offset 'A1/75A6E068' on replication slot 'rw_slot'. Error from server: 'ERROR: cannot advance replication slot to A1/75A6E068, minimum is A1/7C5604E8'
meaning: >-
  Postgres refused to move the slot to the position that RisingWave saved. If its error says
  `minimum is`, the slot has been confirmed past that position and cannot move back, so any changes
  between the two will not be sent again.
trigger: >-
  The source restarts and Debezium tries to move the slot to the checkpointed LSN, a step that is
  off by default in v3.0.3.
situations:
  - On releases of early 2024, records were reported missing after this warning.
  - Another client read from the slot or advanced it.
solutions:
  - risk: read-only
    text: >-
      Compare row counts and recently updated rows of each CDC table with Postgres; the gap may have
      held nothing for them.
  - risk: read-only
    text: Check that no other source or tool names this slot.
    command: SELECT slot_name, active_pid, confirmed_flush_lsn FROM pg_replication_slots;
    runs_on: the upstream PostgreSQL
  - risk: destructive
    text: If rows differ from Postgres, upgrade, then drop and recreate the affected tables.
    loses: Those tables and their dependants while they are snapshotted again.
known_bugs:
  - {issue: 16758}
related:
  - {id: cdc-offset-no-longer-available, relation: similar}
references:
  - title: Report of rows missing after recovery
    url: https://github.com/risingwavelabs/risingwave/issues/16758
provenance: {origin: model-written, verified: true}
