id: pg-cdc-slot-creation-blocked
area: cdc
severity: error
family: timeout
tags: [cdc, postgres]
messages:
  - template: >-
      Unable to obtain valid replication slot. Make sure there are no long-running transactions
      running in parallel
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/io/debezium/connector/postgresql/connection/PostgresConnection.java
        line: 456
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Cannot obtain valid replication slot '{slot}' for plugin '{plugin}' and database '{database}'
      [during attempt {attempt} out of {attempts}, concurrent tx probably blocks taking snapshot.
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/io/debezium/connector/postgresql/connection/PostgresConnection.java
        line: 446
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Cannot obtain valid replication slot '{slot}' for plugin '{plugin}' and database '{database}'
    third_party: Debezium
  - template: >-
      query to create replication slot timed out, please make sure that there are no long running
      queries on the database
    third_party: Debezium
example: |
  WARN risingwave_connector_node: Cannot obtain valid replication slot 'rw_slot' for plugin 'pgoutput' and database 'shop' [during attempt 3 out of 900, concurrent tx probably blocks taking snapshot.
meaning: >-
  The replication slot is not in a usable state yet. Postgres finishes creating a logical slot only
  when the write transactions that were open at the start have ended.
trigger: A source starts while its slot is still being created, or has no valid position.
situations:
  - A batch job or a session left `idle in transaction` is open upstream.
  - >-
    On older releases, the slot may in fact be invalidated, so waiting does not help. v3.0.3
    reports that as `wal_status is lost` instead.
solutions:
  - risk: read-only
    text: Find the oldest write transactions, and check `wal_status` in `pg_replication_slots`.
    command: >-
      SELECT pid, state, xact_start FROM pg_stat_activity WHERE backend_xid IS NOT NULL ORDER BY
      xact_start;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      If a `CREATE` failed, repeat it once the open write transactions have ended. Leave an existing
      source in place.
  - risk: destructive
    text: End a transaction that its owner confirms is abandoned.
    command: SELECT pg_terminate_backend(<abandoned_pid>);
    runs_on: the upstream PostgreSQL
    loses: That transaction's uncommitted writes.
related:
  - {id: cdc-connector-start-timeout, relation: causes}
  - {id: pg-cdc-slot-invalidated, relation: similar}
provenance: {origin: model-written, verified: true}
