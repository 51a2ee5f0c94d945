id: materialized-expr-delete-missing
area: streaming
severity: critical
family: inconsistent-stream
tags: [udf, state, panic]
messages:
  - template: delete non-existing row
    sites:
      - path: src/stream/src/executor/project/materialized_exprs.rs
        line: 220
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::project::materialized_exprs: delete non-existing row
meaning: >-
  The operator that stores results of impure expressions, such as UDF calls, has no result for a row
  being deleted. It needs the old value to retract the row exactly. Under strict consistency the
  node then aborts.
trigger: A delete arrives for a stream key that has no saved row.
situations:
  - The input deletes a row twice, or deletes one that it never inserted.
solutions:
  - risk: read-only
    text: >-
      Read the job's SQL in the `await tree context` that follows, and examine its input rather than
      the function.
  - risk: destructive
    text: >-
      To keep the job alive, turn its consistency check off and run `RECOVER`. That aborts any
      foreground `CREATE` under way.
    command: >-
      ALTER MATERIALIZED VIEW <view> SET CONFIG (streaming.unsafe_disable_strict_consistency =
      true);
    runs_on: RisingWave
    loses: >-
      Exact retractions: such deletes go downstream with NULL in place of the function's result.
      `RECOVER` also loses uncheckpointed writes.
    since: v2.8.0
related:
  - id: stream-inconsistency-panic
    relation: causes
provenance: {origin: model-written, verified: true}
