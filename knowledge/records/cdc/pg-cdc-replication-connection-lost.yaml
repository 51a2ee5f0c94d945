id: pg-cdc-replication-connection-lost
area: cdc
severity: error
family: connectivity
tags: [cdc, postgres, network]
messages:
  - template: "Database connection failed when writing to copy"
    third_party: PostgreSQL JDBC driver
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Database connection failed when reading from copy"
    third_party: PostgreSQL JDBC driver
  - template: >-
      Unexpected exception while performing keepalive status update on the replication stream
    third_party: Debezium
example: |
  ERROR risingwave_connector_node: Producer failure error="org.postgresql.util.PSQLException: Database connection failed when writing to copy"
meaning: >-
  The replication connection to Postgres broke. If the slot survives and stays valid, it keeps the
  unread WAL for when the source reconnects.
trigger: Postgres, or something on the way to it, closes the streaming connection.
situations:
  - Postgres restarted, or `wal_sender_timeout` ran out while the reader was stalled.
  - A proxy or load balancer reset the connection.
solutions:
  - risk: read-only
    text: Check that the slot is active again and its lag is falling.
    command: >-
      SELECT slot_name, active, pg_current_wal_lsn() - confirmed_flush_lsn AS lag_bytes FROM
      pg_replication_slots;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      If Postgres logs `terminating walsender process due to replication timeout`, raise
      `wal_sender_timeout` and look for back-pressure in RisingWave.
  - risk: interrupts
    text: >-
      If the slot stays inactive, restart the compute node that runs the source. The recovery can
      abort foreground `CREATE`s.
known_bugs:
  - {issue: 25199}
related:
  - {id: pg-cdc-slot-active, relation: causes}
provenance: {origin: model-written, verified: true}
