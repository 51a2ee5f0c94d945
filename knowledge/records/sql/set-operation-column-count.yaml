id: set-operation-column-count
area: sql
severity: error
family: invalid-statement
tags: [binder]
messages:
  - template: each {operation} query must have the same number of columns
    sites:
      - path: src/frontend/src/binder/set_expr.rs
        line: 169
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: each UNION query must have the same number of columns
meaning: The two sides of a set operation return different numbers of columns.
trigger: '`UNION`, `INTERSECT` or `EXCEPT` joins select lists of unequal length.'
situations:
  - Both sides use `SELECT *`, and one table has since gained a column.
solutions:
  - risk: read-only
    text: >-
      Name the columns on both sides, and pad the shorter with typed nulls such as `NULL::varchar`.
  - risk: read-only
    text: >-
      To keep only the columns whose names both sides share, use `CORRESPONDING`. It does not
      convert types, so those columns' types must match already.
    command: SELECT * FROM a UNION ALL CORRESPONDING SELECT * FROM b;
    runs_on: RisingWave
provenance: {origin: model-written, verified: true}
