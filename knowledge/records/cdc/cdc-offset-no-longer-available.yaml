id: cdc-offset-no-longer-available
area: cdc
severity: error
family: external-system
tags: [cdc, debezium, mysql, postgres, sql-server, recovery]
messages:
  - template: >-
      The connector is trying to read change stream starting at {offset}, but this is no longer
      available on the server
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      The connector is trying to read binlog starting at {offset}, but this is no longer available
      on the server
    third_party: Debezium
  - template: >-
      but this is no longer available on the server. Reconfigure the connector to use a snapshot
    third_party: Debezium
  - template: "Last recorded offset is no longer available on the server"
    third_party: Debezium
example: |
  ERROR risingwave_stream::executor::source::reader_stream: build stream source reader error, retry in 1s error=The connector is trying to read change stream starting at BinlogOffsetContext{file=binlog.000054}, but this is no longer available on the server.
meaning: >-
  The upstream database does not have its log at the position that RisingWave saved. The changes in
  between cannot be fetched from there. Where this stops the connector, the source keeps retrying
  while its tables go stale.
trigger: The connector restarts and checks its saved offset against the server.
situations:
  - The source was down or behind for longer than binlog, oplog or change-table retention.
  - Postgres failed over, or its slot was recreated or moved past the saved LSN.
solutions:
  - risk: read-only
    text: Check that the address still leads to the same server.
  - risk: read-only
    text: See how far back the binlog goes.
    command: SHOW BINARY LOGS;
    runs_on: the upstream MySQL
    when: {connector: [mysql]}
  - risk: read-only
    text: Compare the slot's position with the saved one.
    command: SELECT slot_name, restart_lsn, confirmed_flush_lsn FROM pg_replication_slots;
    runs_on: the upstream PostgreSQL
    when: {connector: [postgres]}
  - risk: destructive
    text: For exact data, drop and recreate the source and its tables.
    loses: The tables and their dependants until the new snapshot is complete.
  - risk: destructive
    text: >-
      If a gap is acceptable, clear a shared source's offset and force a recovery, which restarts
      it.
    command: ALTER SOURCE <source_name> RESET; RECOVER;
    runs_on: RisingWave
    loses: >-
      All upstream changes between the saved offset and the point where reading resumes. `RECOVER`
      also loses writes that were acknowledged since the last checkpoint, and any foreground
      `CREATE` in progress.
    unless: {connector: [mongodb]}
    since: v2.8.0
prevention:
  - Keep upstream log retention well above your longest outage or backfill.
known_bugs:
  - {issue: 12313}
  - {issue: 25071}
related:
  - {id: cdc-reset-source-refused, relation: similar}
references:
  - title: PostgreSQL CDC
    url: https://docs.risingwave.com/ingestion/sources/postgresql/pg-cdc
provenance: {origin: model-written, verified: true}
