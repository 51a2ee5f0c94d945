id: dynamic-filter-inconsistent-delete
area: streaming
severity: critical
family: inconsistent-stream
tags: [state, panic]
messages:
  - template: inconsistent delete
    sites:
      - path: src/stream/src/executor/dynamic_filter.rs
        line: 383
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Inconsistent Delete - current: {current}, delete: {deleted}'
    sites:
      - path: src/stream/src/executor/dynamic_filter.rs
        line: 359
        commit: c02ae2c68ba0b6fc4e1313f5e816e7defe1d0087
        release: v0.18.0
example: |
  ERROR risingwave_stream::executor::dynamic_filter: inconsistent delete current=Some(Some(Int64(40))) to_delete=[Some(Int64(38))]
meaning: >-
  A dynamic filter was told to retract a comparison value other than the one it holds. This operator
  runs conditions against `now()` or a scalar subquery.
trigger: The right-hand input deletes or updates a value that differs from `current`.
situations:
  - The scalar subquery or the expression around `now()` is not repeatable.
  - The saved right-hand value and its producer's state disagree after a recovery.
solutions:
  - risk: read-only
    text: >-
      Compare the two values in the log line, then find the view whose `WHERE` clause has
      such a comparison.
  - risk: changes-cluster
    text: >-
      Materialize the subquery as a view of its own, and create a new version of the job on top of
      it.
  - risk: destructive
    text: >-
      As a stopgap, make the filter accept the mismatch, and then run `RECOVER`. Foreground
      `CREATE`s in progress are aborted.
    command: >-
      ALTER MATERIALIZED VIEW <view> SET CONFIG (streaming.unsafe_disable_strict_consistency =
      true);
    runs_on: RisingWave
    loses: >-
      Protection against bad changes in that job's other operators too. `RECOVER` also loses
      uncheckpointed writes.
    since: v2.8.0
provenance: {origin: model-written, verified: true}
