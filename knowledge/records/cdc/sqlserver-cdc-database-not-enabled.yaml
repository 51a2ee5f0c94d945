id: sqlserver-cdc-database-not-enabled
area: cdc
severity: error
family: configuration
tags: [cdc, sql-server]
messages:
  - template: "Sql Server's '{database}' has not enabled CDC.\nPlease modify the config your Sql Server with 'EXEC sys.sp_cdc_enable_db'."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 88
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Sql Server's 'shop' has not enabled CDC.
  Please modify the config your Sql Server with 'EXEC sys.sp_cdc_enable_db'.
meaning: >-
  Change data capture is off for this SQL Server database. It has to be enabled for the database
  first and then for each table.
trigger: Validation reads `is_cdc_enabled = 0` for `database.name`.
situations:
  - CDC was never set up, or the database was restored on another server without `KEEP_CDC`.
solutions:
  - risk: read-only
    text: See which databases have it.
    command: SELECT name, is_cdc_enabled FROM sys.databases;
    runs_on: the upstream SQL Server
  - risk: changes-cluster
    text: >-
      Enable CDC as a `sysadmin`. On RDS, call `msdb.dbo.rds_cdc_enable_db '<database>'` instead.
    command: USE <database>; EXEC sys.sp_cdc_enable_db;
    runs_on: the upstream SQL Server
related:
  - {id: sqlserver-cdc-table-not-enabled, relation: similar}
references:
  - title: SQL Server CDC
    url: https://docs.risingwave.com/ingestion/sources/sql-server-cdc
provenance: {origin: model-written, verified: true}
