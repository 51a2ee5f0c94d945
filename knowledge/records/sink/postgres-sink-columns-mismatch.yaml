id: postgres-sink-columns-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink, postgres, data-type]
messages:
  - template: Column `{column}` in Postgres table `{table}` has type `{table_type}`, but sink schema defines it as type `{sink_type}`
    sites:
      - path: src/connector/src/sink/postgres.rs
        line: 234
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Column `{column}` not found in Postgres table `{table}`
    sites:
      - path: src/connector/src/sink/postgres.rs
        line: 226
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Column count mismatch: Postgres table has {table_count} columns, but sink schema has {sink_count} columns, sink should have less or equal columns to the Postgres table'
    sites:
      - path: src/connector/src/sink/postgres.rs
        line: 211
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  config error: Column `views` in Postgres table `daily` has type `integer`, but sink schema defines it as type `bigint`
meaning: >-
  A sink column has no column of the same name and type in the PostgreSQL table. The table may have
  more columns. With few exceptions, each type, translated to RisingWave's, must be the sink's own.
trigger: The native `postgres` sink reads the table's definition during `CREATE SINK`.
situations:
  - An aggregate yields `bigint` or `numeric` for an `integer` column.
  - >-
    `schema` was not set, so a same-named table in `public` was read.
solutions:
  - risk: read-only
    text: List what the table has.
    command: >-
      SELECT table_schema, column_name, data_type FROM information_schema.columns WHERE table_name =
      '<table>';
    runs_on: the target PostgreSQL
  - risk: read-only
    text: Use `CREATE SINK ... AS SELECT` to pick, rename and cast columns to match.
related:
  - {id: postgres-sink-primary-key-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
