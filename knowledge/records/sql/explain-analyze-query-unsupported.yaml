id: explain-analyze-query-unsupported
area: sql
severity: error
family: unsupported-operation
tags: [planner, batch]
messages:
  - template: explain analyze
    generic: true
    sites:
      - path: src/frontend/src/handler/explain.rs
        line: 439
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Feature is not yet implemented: explain analyze
meaning: >-
  `EXPLAIN ANALYZE` cannot run and time a statement. It works only on a streaming job that already
  exists.
trigger: The command is followed by a query or a `CREATE` rather than a job's name.
situations:
  - Someone profiles a slow `SELECT` as they would in PostgreSQL.
solutions:
  - risk: read-only
    text: For a one-off query, read its plan and look for full scans where you expected an index.
    command: EXPLAIN <your_query>;
    runs_on: RisingWave
  - risk: read-only
    text: For a slow streaming job, name the job.
    command: EXPLAIN ANALYZE MATERIALIZED VIEW <materialized_view>;
    runs_on: RisingWave
    since: v2.4.0
related:
  - {id: statement-cannot-be-bound, relation: similar}
provenance: {origin: model-written, verified: true}
