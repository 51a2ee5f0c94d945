id: cdc-upstream-type-unsupported
area: cdc
severity: error
family: unsupported-operation
tags: [cdc, postgres, mysql, sql-server, data-type]
messages:
  - template: >-
      {type} type not supported
    generic: true
    sites:
      - path: src/connector/src/connector_common/postgres.rs
        line: 635
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: BIT({width}) type not supported
    sites:
      - path: src/connector/src/source/cdc/external/mysql.rs
        line: 356
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Unsupported Sql Server data type: {type}, column name: {column}
    sites:
      - path: src/connector/src/source/cdc/external/sql_server.rs
        line: 206
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Unknown MySQL data type
    sites:
      - path: src/connector/src/source/cdc/external/mysql.rs
        line: 436
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: failed to auto derive table schema: Unsupported Sql Server data type: "geography", column name: location
meaning: >-
  The external table has a column whose type RisingWave cannot map. One such column stops the whole
  schema from being derived.
trigger: >-
  RisingWave maps the external column types, for example for `CREATE TABLE ... (*) FROM` a CDC
  source.
situations:
  - >-
    Postgres: `tsvector`, bit strings, or shapes such as `polygon` and `circle`.
  - >-
    MySQL: `SET`, spatial types or `BIT(n)` above 1. SQL Server: `geography`, `image`, `rowversion`
    and others.
solutions:
  - risk: read-only
    text: Find the column of that type.
    command: >-
      SELECT column_name, data_type FROM information_schema.columns WHERE table_name =
      '<upstream_table>';
    runs_on: the upstream database
  - risk: changes-cluster
    text: >-
      For a CDC table, replace `(*)` with a column list that omits it. If you need the value, keep a
      text copy in a second upstream column.
related:
  - {id: cdc-auto-schema-change-unsupported-type, relation: similar}
provenance: {origin: model-written, verified: true}
