id: sqlserver-sink-type-unsupported
area: sink
severity: error
family: unsupported-operation
tags: [sink, sql-server, data-type]
messages:
  - template: '{type} is not supported in SQL Server'
    sites:
      - path: src/connector/src/sink/sqlserver.rs
        line: 667
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: SQL Server error: Jsonb is not supported in SQL Server
meaning: >-
  The SQL Server sink cannot send one of the columns' types. It refuses `jsonb`, `interval`, arrays,
  structs, maps, vectors, `serial` and `rw_int256`, whatever the target column is.
trigger: >-
  `CREATE SINK` checks its own columns before it connects.
situations:
  - >-
    `CREATE SINK ... FROM` takes every column of a view, including a JSON payload.
solutions:
  - risk: read-only
    text: >-
      The message gives only the type, so find the column.
    command: >-
      DESCRIBE <relation>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Use `CREATE SINK ... AS SELECT`, with `payload::varchar` for JSON or intervals,
      `to_jsonb(tags)::varchar` for arrays, and one column for each field of a struct.
related:
  - {id: remote-sink-column-type-unsupported, relation: similar}
provenance: {origin: model-written, verified: true}
