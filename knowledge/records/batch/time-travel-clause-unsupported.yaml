id: time-travel-clause-unsupported
area: batch
severity: error
family: unsupported-operation
tags: [batch, planner, iceberg]
messages:
  - template: As Of Version is not supported yet.
    sites:
      - path: src/frontend/src/planner/relation.rs
        line: 95
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: As Of ProcessTime() is not supported yet.
    sites:
      - path: src/frontend/src/planner/relation.rs
        line: 149
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: do not support as of version
    sites:
      - path: src/frontend/src/optimizer/plan_node/utils.rs
        line: 551
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: do not support as of proctime
    sites:
      - path: src/frontend/src/optimizer/plan_node/utils.rs
        line: 515
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Time travel is not supported for the source
    sites:
      - path: src/frontend/src/optimizer/plan_node/logical_source.rs
        line: 92
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Feature is not yet implemented: As Of Version is not supported yet.
meaning: >-
  This form of `AS OF` does not work on this kind of relation. Ordinary tables and materialized
  views can be read as of a time, and Iceberg data usually as of a literal time or a numeric
  snapshot id.
trigger: >-
  The planner meets a `FOR SYSTEM_TIME` or `FOR SYSTEM_VERSION` clause that the relation cannot
  serve.
situations:
  - A snapshot version is asked of a table that is not Iceberg.
  - A source is the right side of a temporal join with `AS OF PROCTIME()`.
  - An Iceberg query uses `now()` minus an interval.
solutions:
  - risk: read-only
    text: To read the past of a table or of Iceberg data, give the time as a literal.
    command: SELECT * FROM <table> FOR SYSTEM_TIME AS OF '2026-03-01T09:00:00+00:00';
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For a temporal join, load the source into a table with a primary key, and join that from a
      materialized view.
related:
  - {id: temporal-join-in-batch, relation: similar}
  - {id: time-travel-version-expired, relation: similar}
references:
  - title: Time travel queries
    url: https://docs.risingwave.com/processing/time-travel-queries
provenance: {origin: model-written, verified: true}
