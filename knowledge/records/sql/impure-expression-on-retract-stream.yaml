id: impure-expression-on-retract-stream
area: sql
severity: error
family: unsupported-operation
tags: [planner, udf]
messages:
  - template: >-
      using an impure expression ({expression}) in {clause} on a retract stream may lead to
      inconsistent results
    sites:
      - path: src/frontend/src/expr/mod.rs
        line: 85
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: using an impure expression (RANDOM) in WHERE or HAVING condition on a retract stream may lead to inconsistent results
meaning: >-
  A streaming job would call a function whose result can vary, on rows that can later be updated or
  deleted. The second call might disagree with the first, leaving wrong rows behind.
trigger: >-
  A volatile function is used in a place such as a filter or join condition, over input that
  retracts rows.
situations:
  - A user-defined function or `random()` is called in `WHERE`.
solutions:
  - risk: changes-cluster
    text: >-
      Compute the value as a column of one materialized view, then filter or join on that column in
      a second.
  - risk: destructive
    text: >-
      Only if the function always gives the same answer for the same input, waive the check in the
      session that creates the job.
    command: SET streaming_unsafe_allow_unmaterialized_impure_expr = true;
    runs_on: RisingWave
    loses: >-
      Correct results, if the function's answer ever varies: wrong rows stay in the job's state, and
      compute nodes can panic.
    since: v2.8.0
related:
  - {id: stream-inconsistency-panic, relation: similar}
provenance: {origin: model-written, verified: true}
