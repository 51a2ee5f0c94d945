id: temporal-join-in-batch
area: sql
severity: error
family: unsupported-operation
tags: [planner, join, batch]
messages:
  - template: do not support temporal join for batch queries
    sites:
      - path: src/frontend/src/optimizer/mod.rs
        line: 327
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: do not support temporal join for batch queries
  HINT: please use temporal join in streaming queries
meaning: >-
  `FOR SYSTEM_TIME AS OF PROCTIME()` has meaning only in a streaming job, where rows arrive over
  time.
trigger: >-
  A one-off `SELECT` contains the clause, or a `CREATE VIEW` does, since its body is checked as a
  batch query.
situations:
  - The body of a materialized view is being tried out before it is created.
  - A tool such as dbt runs the query to learn its columns.
solutions:
  - risk: read-only
    text: Drop the clause to preview the join against the look-up table's current rows.
  - risk: read-only
    text: To check the real streaming plan without creating anything, explain it.
    command: EXPLAIN CREATE MATERIALIZED VIEW trial AS <your_query>;
    runs_on: RisingWave
provenance: {origin: model-written, verified: true}
