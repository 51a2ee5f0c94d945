id: top-n-delete-of-unknown-row
area: streaming
severity: warning
family: inconsistent-stream
tags: [state]
messages:
  - template: 'cache key not found in middle cache'
    sites:
      - path: src/stream/src/executor/top_n/top_n_cache.rs
        line: 413
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'cache key not found in low cache'
    sites:
      - path: src/stream/src/executor/top_n/top_n_cache.rs
        line: 448
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'middle cache is empty, but we receive a DELETE operation'
    sites:
      - path: src/stream/src/executor/top_n/top_n_cache.rs
        line: 612
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'table row count is 0, but we receive a DELETE operation'
    sites:
      - path: src/stream/src/executor/top_n/top_n_cache.rs
        line: 384
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::top_n::top_n_cache: cache key not found in middle cache suppressed_count=0 group_key=Some(OwnedRow([Some(Int32(12))]))
meaning: >-
  A Top-N operator was asked to delete a row that it never ranked. A release build logs the fact and
  continues, so the ranking may hold a stale row.
trigger: A retraction's `ORDER BY` value or key differs from every row kept for that group.
situations:
  - >-
    The view uses `ORDER BY ... LIMIT` or a `row_number()` filter over an expression that is not
    repeatable.
  - An upstream job with strict consistency off passes on unmatched deletes.
solutions:
  - risk: read-only
    text: >-
      List the jobs that have overridden settings, looking for `unsafe_disable_strict_consistency`.
    command: SELECT name, key, value FROM rw_catalog.rw_streaming_job_config;
    runs_on: RisingWave
    since: v2.8.0
  - risk: read-only
    text: >-
      Look for `unsafe_enable_strict_consistency = false` in the compute nodes' configuration file.
    before: v2.8.0
  - risk: read-only
    text: >-
      For the logged `group_key`, compare the view's rows with the same ranking run as a batch
      query.
  - risk: changes-cluster
    text: >-
      If the view's ranking is wrong, create a new view that orders by stored columns only, and
      switch to it.
related:
  - {id: stream-inconsistency-panic, relation: similar}
provenance: {origin: model-written, verified: true}
