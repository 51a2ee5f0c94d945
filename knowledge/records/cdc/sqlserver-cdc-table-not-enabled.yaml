id: sqlserver-cdc-table-not-enabled
area: cdc
severity: error
family: configuration
tags: [cdc, sql-server]
messages:
  - template: "Table '{schema}.{table}' has not enabled CDC.\nPlease ensure CDC is enabled."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 167
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      No table has enabled CDC or security constraints prevents getting the list of change tables
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/io/debezium/connector/sqlserver/SqlServerStreamingChangeEventSource.java
        line: 578
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "No table on connector's include list has enabled CDC"
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/io/debezium/connector/sqlserver/SqlServerStreamingChangeEventSource.java
        line: 601
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Table 'dbo.orders' has not enabled CDC.
  Please ensure CDC is enabled.
meaning: >-
  SQL Server shows the source's user no capture instance for the table, so RisingWave cannot read
  its changes. Usually capture is off, or that user may not see it.
trigger: Validation or the running connector looks up the change tables and finds none that applies.
situations:
  - Only the database was enabled for CDC.
  - >-
    The table was dropped and recreated upstream, or the user is outside the capture instance's
    gating role.
solutions:
  - risk: read-only
    text: List the capture instances that the source's user can see.
    command: EXEC sys.sp_cdc_help_change_data_capture;
    runs_on: the upstream SQL Server
  - risk: changes-cluster
    text: >-
      Enable capture as `db_owner`. Writes made before this reach RisingWave only through a new
      snapshot.
    command: >-
      EXEC sys.sp_cdc_enable_table @source_schema = '<schema>', @source_name = '<table>', @role_name
      = NULL;
    runs_on: the upstream SQL Server
references:
  - title: SQL Server CDC
    url: https://docs.risingwave.com/ingestion/sources/sql-server-cdc
provenance: {origin: model-written, verified: true}
