id: sqlserver-cdc-table-not-found
area: cdc
severity: error
family: not-found
tags: [cdc, sql-server]
messages:
  - template: "Sql Server table '{schema}'.'{table}' doesn't exist in '{database}'"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 151
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Sql Server table '{schema}'.'{table}' not found in '{database}'"
    sites:
      - path: src/connector/src/source/cdc/external/sql_server.rs
        line: 165
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: failed to auto derive table schema: Sql Server table 'shop'.'orders' not found in 'shop'
meaning: >-
  The table is not visible in that database's `INFORMATION_SCHEMA`. SQL Server omits tables on which
  the login has no permission.
trigger: Creating a table from a `sqlserver-cdc` source.
situations:
  - The name was written as `database.table`, so the database was taken for a schema.
  - The database has a case-sensitive collation.
solutions:
  - risk: read-only
    text: Search as the source's user.
    command: >-
      SELECT TABLE_SCHEMA, TABLE_NAME FROM INFORMATION_SCHEMA.TABLES WHERE TABLE_NAME = '<table>';
    runs_on: the upstream SQL Server
  - risk: changes-cluster
    text: >-
      Retry with the table's real schema, as in `TABLE 'dbo.orders'`, or grant `SELECT` on the table
      if the source's user cannot see it.
related:
  - {id: cdc-upstream-table-name-format, relation: similar}
provenance: {origin: model-written, verified: true}
