id: sink-into-table-column-type-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink, data-type]
messages:
  - template: 'column type mismatch: {table_type} vs {sink_type}, column name: {column}'
    sites:
      - path: src/frontend/src/handler/create_sink.rs
        line: 731
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by: column type mismatch: Int32 vs Int64, column name: "cnt"
meaning: >-
  A column of the sink's query has another type than the table column it feeds. The table's type is
  printed first. Unlike `INSERT`, a sink into a table casts nothing, not even `integer` to `bigint`.
trigger: >-
  Planning a sink into a table, which pairs columns by position unless a column list is given.
situations:
  - >-
    `count(*)` gives `bigint` and `sum` of a `bigint` gives `numeric`, wider than the target
    expects.
  - The select list is in another order than the table's columns.
solutions:
  - risk: read-only
    text: Compare order and types with the target.
    command: DESCRIBE <target_table>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Cast the named column in the query, or write the target's columns after `INTO <table>` in the
      query's order.
example_fix:
  before: SELECT id, count(*) AS cnt FROM clicks GROUP BY id
  after: SELECT id, count(*)::int AS cnt FROM clicks GROUP BY id
provenance: {origin: model-written, verified: true}
