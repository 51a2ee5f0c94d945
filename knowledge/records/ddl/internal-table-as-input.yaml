id: internal-table-as-input
area: ddl
severity: error
family: unsupported-operation
tags: [ddl, state]
messages:
  - template: '{statement} does not support internal table "{table}"'
    sites:
      - path: src/frontend/src/handler/util.rs
        line: 343
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: CREATE MATERIALIZED VIEW does not support internal table "__internal_totals_12_hashaggstate_40"
meaning: >-
  This statement cannot build on a job's internal state table. Such tables can be read with a
  one-off query, but they belong to their job and go away with it.
trigger: >-
  A view, materialized view, index, sink, subscription or `CREATE TABLE AS` reads an `__internal_`
  table.
situations:
  - Someone tries to monitor source offsets or backfill progress with a view or sink.
solutions:
  - risk: read-only
    text: Poll the state table with a plain `SELECT` from your monitoring tool.
  - risk: read-only
    text: For derived data, find the job that owns the table and build on that job or its inputs.
    command: SELECT job_id FROM rw_catalog.rw_internal_tables WHERE name = '<table>';
    runs_on: RisingWave
provenance: {origin: model-written, verified: true}
