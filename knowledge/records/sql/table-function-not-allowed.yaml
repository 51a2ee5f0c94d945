id: table-function-not-allowed
area: sql
severity: error
family: invalid-statement
tags: [binder]
messages:
  - template: table functions are not allowed in {clause}
    sites:
      - path: src/frontend/src/binder/expr/function/mod.rs
        line: 710
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: table functions are not allowed in WHERE
meaning: A function that returns a set of rows stands where exactly one value is needed.
trigger: >-
  `unnest`, `jsonb_array_elements`, `generate_series` or the like is called in a condition,
  `VALUES`, a generated column, `CASE` or `COALESCE`.
situations:
  - A filter tests the elements of an array.
  - '`regexp_matches`, which returns rows, was written for `regexp_match`.'
solutions:
  - risk: read-only
    text: Call the function in `FROM` and refer to its output column.
    command: SELECT t.id FROM t, unnest(t.tags) AS u(tag) WHERE u.tag = 'sale';
    runs_on: RisingWave
  - risk: read-only
    text: >-
      For a membership test, `'sale' = ANY(tags)` needs no table function. Put a `CASE` or
      `COALESCE` inside the function's argument, not around the call.
related:
  - {id: table-function-subquery-argument, relation: similar}
provenance: {origin: model-written, verified: true}
