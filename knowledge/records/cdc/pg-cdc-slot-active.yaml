id: pg-cdc-slot-active
area: cdc
severity: error
family: conflict
tags: [cdc, postgres]
messages:
  - template: "replication slot \"{slot}\" is active for PID {pid}"
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: engine#12 terminated with error. org.postgresql.util.PSQLException: ERROR: replication slot "rw_slot" is active for PID 48211
meaning: >-
  Another connection holds this replication slot, and Postgres allows only one. Until it is free, no
  other reader can start on it and it cannot be dropped.
trigger: A CDC reader starts on, or someone drops, a slot that a WAL sender still has.
situations:
  - Two sources, or two clusters, were given the same `slot.name`.
  - After a recovery or network cut, Postgres has not yet noticed that the old reader is gone.
solutions:
  - risk: read-only
    text: Identify the holder. A dead one normally goes after `wal_sender_timeout`.
    command: >-
      SELECT client_addr, application_name, backend_start FROM pg_stat_activity WHERE pid = <pid>;
    runs_on: the upstream PostgreSQL
  - risk: interrupts
    text: >-
      If the holder is a leftover of this same source, end that connection; the slot and its
      position stay.
    command: SELECT pg_terminate_backend(<pid>);
    runs_on: the upstream PostgreSQL
  - risk: destructive
    text: >-
      If the holder is a different consumer, move one of them to its own slot, since taking turns
      makes both miss changes. A RisingWave source has to be recreated to change `slot.name`.
    loses: >-
      The moved consumer's position; for a RisingWave source, also its tables and their dependants
      until they are snapshotted again.
related:
  - {id: pg-cdc-replication-stream-start-failed, relation: causes}
provenance: {origin: model-written, verified: true}
