id: pg-cdc-replication-stream-start-failed
area: cdc
severity: error
family: external-system
tags: [cdc, postgres]
symptom: true
messages:
  - template: "Failed to start replication stream at {lsn}"
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_connector_node: Failed to start replication stream at LSN{1A/5D702B88}, waiting for PT10S ms and retrying, attempt number 2 over 6
meaning: >-
  Debezium connected to Postgres but could not begin streaming from the slot. It retries a few
  times; the reason is usually in the Postgres error attached to the last attempt.
trigger: The source starts or restarts and `START_REPLICATION` is refused.
situations:
  - Another connection still has the slot.
  - The slot was invalidated or removed.
solutions:
  - risk: read-only
    text: >-
      Look at the slot: an `active_pid` means it is held, `wal_status = 'lost'` that it is dead.
    command: SELECT slot_name, active_pid, wal_status FROM pg_replication_slots;
    runs_on: the upstream PostgreSQL
  - risk: read-only
    text: >-
      Paste the `PSQLException` that follows in the compute node's log, or Postgres's own log line
      for that second.
    unless: {says: [PSQLException]}
known_bugs:
  - {issue: 21478}
related:
  - {id: pg-cdc-slot-invalidated, relation: follows-from}
provenance: {origin: model-written, verified: true}
