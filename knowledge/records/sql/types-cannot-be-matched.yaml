id: types-cannot-be-matched
area: sql
severity: error
family: schema-mismatch
tags: [binder, data-type]
messages:
  - template: types {left} and {right} cannot be matched
    sites:
      - path: src/frontend/src/expr/type_inference/cast.rs
        line: 47
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: types Varchar and Int32 cannot be matched
meaning: >-
  Values that must share one type have two types, neither of which converts implicitly to the other.
trigger: >-
  The branches of a `CASE`, `COALESCE`, `IN` list, array literal, `VALUES` column or similar
  construct disagree in type.
situations:
  - '`COALESCE(payload->>''n'', 0)`: the first argument is text and the default a number.'
  - One `CASE` branch returns `jsonb` or a struct and another returns text.
solutions:
  - risk: read-only
    text: Cast the branches to the type you want as the result.
  - risk: read-only
    text: If a branch's type is unclear, ask for it.
    command: SELECT pg_typeof(<expression>) FROM <relation> LIMIT 1;
    runs_on: RisingWave
example_fix:
  before: COALESCE(payload->>'n', 0)
  after: COALESCE((payload->>'n')::int, 0)
provenance: {origin: model-written, verified: true}
