id: subquery-left-in-expression-panic
area: sql
severity: error
family: broken-invariant
tags: [planner, panic, udf]
messages:
  - template: Subquery {subquery} has not been unnested
    sites:
      - path: src/frontend/src/expr/subquery.rs
        line: 158
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/expr/subquery.rs
        line: 117
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Panicked when handling the request: internal error: entered unreachable code: Subquery Subquery { kind: Scalar, query: BoundQuery { .. } } has not been unnested
meaning: >-
  A subquery was still inside an expression when the frontend tried to evaluate, compare or ship it. It had
  not been planned as a join by then.
trigger: A subquery appears in a place where the planner has not rewritten it.
situations:
  - >-
    A SQL UDF whose body has a `FROM` clause, and so becomes a subquery, is called as `SELECT * FROM
    f(...)`.
  - A generated column's expression is a subquery.
solutions:
  - risk: read-only
    text: >-
      If the query calls a SQL UDF that returns rows, put the function's body directly into the
      query.
  - risk: read-only
    text: >-
      Otherwise compute the subquery in the select list of a `WITH` query or view, and refer to the
      resulting column.
known_bugs:
  - {issue: 12998}
  - {issue: 19301}
  - {issue: 24081}
  - {issue: 24357}
  - {issue: 25069}
related:
  - {id: expression-serialization-panic, relation: similar}
  - {id: subquery-not-unnested, relation: similar}
provenance: {origin: model-written, verified: true}
