id: unsupported-expression
area: sql
severity: error
family: unsupported-operation
tags: [binder]
messages:
  - template: unsupported expression {expression}
    sites:
      - path: src/frontend/src/binder/expr/mod.rs
        line: 236
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Feature is not yet implemented: unsupported expression TryCast { expr: Identifier(Ident { value: "qty", quote_style: None }), data_type: Int }
meaning: >-
  The parser accepted an expression that the binder does not implement in that place. The first word
  of the dump names the construct.
trigger: >-
  The query has `TRY_CAST`, `IS JSON WITH UNIQUE KEYS`, or a lambda, `ANY`, `ROLLUP` or `CUBE`
  outside its proper position.
situations:
  - SQL ported from Flink, Snowflake or DuckDB uses `TRY_CAST`.
solutions:
  - risk: read-only
    text: >-
      Put the construct where it is allowed: a lambda in `array_transform`, `ANY` right after a
      comparison operator, `ROLLUP` and `CUBE` directly in `GROUP BY`. Write `IS JSON` without `WITH
      UNIQUE KEYS`.
    unless: {says: [TryCast, TRY_CAST]}
  - risk: read-only
    text: Replace `TRY_CAST` with a guarded cast.
    command: SELECT CASE WHEN qty ~ '^[0-9]{1,9}$' THEN qty::int END FROM <relation>;
    runs_on: RisingWave
    when: {says: [TryCast, TRY_CAST]}
  - risk: read-only
    text: >-
      In a materialized view a plain cast may be enough: a value that fails to convert becomes NULL
      there, and the failure is logged.
    when: {says: [TryCast, TRY_CAST]}
related:
  - {id: expr-evaluation-failed, relation: similar}
provenance: {origin: model-written, verified: true}
