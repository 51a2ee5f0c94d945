id: sqlserver-sink-column-not-found
area: sink
severity: error
family: schema-mismatch
tags: [sink, sql-server]
messages:
  - template: 'column {column} not found in the downstream SQL Server table {table}'
    sites:
      - path: src/connector/src/sink/sqlserver.rs
        line: 233
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: SQL Server error: column id not found in the downstream SQL Server table [shop].[dbo].[orders]
meaning: >-
  The SQL Server table has no column with exactly this name. A table that is missing, or hidden from
  the login, gives the same error for the sink's first column.
trigger: >-
  `CREATE SINK` looks up each of its columns in `sys.columns`, comparing letter case too.
situations:
  - >-
    The target has `OrderId` and the sink `orderid`.
  - >-
    The table is not in `dbo`, and `sqlserver.schema` is unset.
solutions:
  - risk: read-only
    text: With the sink's login and database, list the columns that it can see.
    command: >-
      SELECT name FROM sys.columns WHERE object_id = OBJECT_ID('<schema_and_table>');
    runs_on: the target SQL Server
  - risk: read-only
    text: >-
      If the login sees no such table, correct `sqlserver.schema` and `sqlserver.table`. Otherwise
      alias the columns in quotes, as in `order_id AS "OrderId"`.
related:
  - {id: sqlserver-sink-primary-key-mismatch, relation: same-check}
provenance: {origin: model-written, verified: true}
