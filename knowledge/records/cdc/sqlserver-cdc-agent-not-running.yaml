id: sqlserver-cdc-agent-not-running
area: cdc
severity: error
family: external-system
tags: [cdc, sql-server]
messages:
  - template: >-
      None is returned by `SELECT sys.fn_cdc_get_max_lsn()`, please ensure Sql Server Agent is
      running.
    sites:
      - path: src/connector/src/source/cdc/external/sql_server.rs
        line: 258
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Sql Server's sql server agent is not activated.\nYou can check it by running `SELECT servicename, startup_type_desc, status_desc FROM sys.dm_server_services WHERE servicename LIKE 'SQL Server Agent%'` in Sql Server."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 106
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "SQL Server max_lsn is NULL"
    sites:
      - path: src/connector/src/source/cdc/enumerator/mod.rs
        line: 388
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "No maximum LSN recorded in the database"
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/io/debezium/connector/sqlserver/SqlServerStreamingChangeEventSource.java
        line: 251
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: java/connector-node/risingwave-source-cdc/src/main/java/io/debezium/connector/sqlserver/SqlServerStreamingChangeEventSource.java
        line: 255
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  actor exit with error actor_id=23 error=Executor error: Connector error: None is returned by `SELECT sys.fn_cdc_get_max_lsn()`, please ensure Sql Server Agent is running.
meaning: >-
  SQL Server has no captured log position to report. The capture job that records one is usually run
  by SQL Server Agent, and has probably not run.
trigger: >-
  SQL Server returns no maximum LSN to a CDC table, to Debezium or to the periodic check on the meta
  node.
situations:
  - A container was started without `MSSQL_AGENT_ENABLED=true`.
  - CDC was enabled moments ago, or no table has been enabled yet.
solutions:
  - risk: read-only
    text: Check the Agent's state.
    command: SELECT servicename, status_desc FROM sys.dm_server_services;
    runs_on: the upstream SQL Server
  - risk: changes-cluster
    text: >-
      Start the Agent, then the capture job in the source's database. Retry once
      `sys.fn_cdc_get_max_lsn()` returns a value.
    command: EXEC sys.sp_cdc_start_job @job_type = N'capture';
    runs_on: the upstream SQL Server
related:
  - {id: sqlserver-cdc-table-not-enabled, relation: similar}
provenance: {origin: model-written, verified: true}
