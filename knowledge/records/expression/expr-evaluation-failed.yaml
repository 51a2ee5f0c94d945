id: expr-evaluation-failed
area: expression
severity: error
family: bad-data
tags: [data-type]
messages:
  - template: error while evaluating expression `{call}`
    generic: true
    sites:
      - path: src/expr/core/src/error.rs
        line: 130
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: error while evaluating expression `substr_start_for('abc', '1', '-2')`
meaning: >-
  A function failed on particular input values. A one-off query stops with the error. A streaming
  job normally logs it, uses NULL as the result and keeps running, so its output may be silently
  wrong.
trigger: A row holds a value that a cast, operator or function in the query cannot handle.
situations:
  - Upstream data changed format, or has empty strings and other placeholders.
  - An argument is outside the function's range, such as a negative length.
solutions:
  - risk: read-only
    text: >-
      Read the call in the message: it usually shows the function's internal name and the actual
      arguments. The reason follows it.
  - risk: read-only
    text: Find the streaming job that logged it.
    command: SELECT * FROM rw_actor_id_to_ddl WHERE actor_id = <actor_id>;
    runs_on: RisingWave
    when: {says: [actor]}
  - risk: changes-cluster
    text: >-
      Correct the rows or guard the expression with `CASE`. NULLs already written may remain.
related:
  - {id: expr-parse-error, relation: similar}
  - {id: division-by-zero, relation: similar}
  - {id: numeric-out-of-range, relation: similar}
provenance: {origin: model-written, verified: true}
