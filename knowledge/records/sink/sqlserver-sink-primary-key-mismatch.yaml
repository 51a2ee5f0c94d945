id: sqlserver-sink-primary-key-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink, sql-server]
messages:
  - template: 'column {column} specified in primary_key mismatches with the downstream SQL Server table {table} PK'
    sites:
      - path: src/connector/src/sink/sqlserver.rs
        line: 244
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'column {column} unspecified in primary_key mismatches with the downstream SQL Server table {table} PK'
    sites:
      - path: src/connector/src/sink/sqlserver.rs
        line: 251
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'primary key does not match between RisingWave sink ({sink_count}) and SQL Server table {table} ({table_count})'
    sites:
      - path: src/connector/src/sink/sqlserver.rs
        line: 267
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: SQL Server error: column region specified in primary_key mismatches with the downstream SQL Server table [shop].[dbo].[orders] PK
meaning: >-
  An upsert sink's key differs from what RisingWave read as the SQL Server table's primary key.
  `specified` means that only the sink counts the column as a key; `unspecified`, that only the
  table does.
trigger: >-
  `CREATE SINK` compares `primary_key` with the table's primary key constraint.
situations:
  - >-
    The table has only a unique index, which does not count. A true key column that is also in a
    second index can be misread as a non-key column.
  - >-
    The table's key includes a column that the sink does not send.
solutions:
  - risk: read-only
    text: List the columns of the table's primary key.
    command: >-
      SELECT c.name FROM sys.indexes i JOIN sys.index_columns k ON k.object_id = i.object_id AND
      k.index_id = i.index_id JOIN sys.columns c ON c.object_id = k.object_id AND c.column_id =
      k.column_id WHERE i.is_primary_key = 1 AND i.object_id = OBJECT_ID('<schema_and_table>');
    runs_on: the target SQL Server
  - risk: read-only
    text: Select every column of the table's key and name them all, and no others, in `primary_key`.
  - risk: changes-cluster
    text: >-
      If the table has no primary key, add one on the sink's key columns.
related:
  - {id: jdbc-sink-primary-key-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
