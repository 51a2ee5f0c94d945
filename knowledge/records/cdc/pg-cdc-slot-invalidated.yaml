id: pg-cdc-slot-invalidated
area: cdc
severity: error
family: external-system
tags: [cdc, postgres]
messages:
  - template: >-
      Unable to obtain valid replication slot {}: wal_status is lost
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/io/debezium/connector/postgresql/connection/PostgresConnection.java
        line: 436
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: can no longer get changes from replication slot "{slot}"
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: cannot read from logical replication slot "{slot}"
    third_party: PostgreSQL
  - template: can no longer access replication slot "{slot}"
    third_party: PostgreSQL
  - template: This slot has been invalidated because it exceeded the maximum reserved size
    third_party: PostgreSQL
example: |
  ERROR risingwave_connector_node: Producer failure error="org.postgresql.util.PSQLException: ERROR: can no longer get changes from replication slot "rw_slot""
meaning: >-
  Postgres has invalidated the slot, so the changes it was keeping cannot be read any more. This is
  permanent; the CDC tables stay at their last state.
trigger: >-
  The slot fell more than `max_slot_wal_keep_size` behind, or was invalidated for another reason
  that Postgres's log gives.
situations:
  - RisingWave was stopped, paused or back-pressured while Postgres kept writing.
  - A bulk load produced WAL faster than the source could read it.
solutions:
  - risk: read-only
    text: Look for a `wal_status` of `lost`.
    command: SELECT slot_name, wal_status, safe_wal_size FROM pg_replication_slots;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      Raise `max_slot_wal_keep_size` as far as the disk allows, so that the next slot survives its
      backfill.
  - risk: destructive
    text: >-
      Drop the source and its tables and create them again on a new slot, then drop the dead slot.
    loses: >-
      The tables and everything built on them until the snapshot is done, and the individual changes
      in the gap.
prevention:
  - Alert on `safe_wal_size` shrinking and on `wal_status` becoming `unreserved`.
known_bugs:
  - {issue: 25922}
related:
  - {id: cdc-offset-no-longer-available, relation: similar}
references:
  - title: Failing fast on a lost slot
    url: https://github.com/risingwavelabs/risingwave/pull/25993
provenance: {origin: model-written, verified: true}
