id: join-state-entry-missing
area: streaming
severity: critical
family: inconsistent-stream
tags: [join, state, panic]
messages:
  - template: removing a join state entry but it is not in the cache
    sites:
      - path: src/stream/src/executor/join/hash_join.rs
        line: 754
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: removing a join state entry but it's not in the cache
    sites:
      - path: src/stream/src/executor/join/hash_join.rs
        line: 797
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: removing an asof join cache entry but it's not in the cache
    sites:
      - path: src/stream/src/executor/join/asof_join.rs
        line: 219
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: pk {pk} should be in the cache
    sites:
      - path: src/stream/src/executor/managed_state/join/join_entry_state.rs
        line: 62
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  Actor 311 exited unexpectedly: Executor error: removing a join state entry but it is not in the cache
meaning: >-
  A streaming join was told to delete a row that it does not hold under that join key. Despite the
  wording, this is not about cache size. With strict consistency the actor fails.
trigger: A delete or update reaches the join with a key that matches no earlier insert.
situations:
  - The join key comes from an expression that is not repeatable.
  - A bug makes an upstream operator retract a row that it never emitted.
solutions:
  - risk: read-only
    text: Identify the job from the failed actor in the newest failure event.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs ORDER BY timestamp DESC LIMIT
      10;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Check both join inputs for volatile functions, and for tables with `retention_seconds` that
      also get updates.
  - risk: destructive
    text: >-
      Have the job skip such deletes until you can rebuild it; the setting applies after `RECOVER`,
      which also aborts foreground `CREATE`s.
    command: >-
      ALTER MATERIALIZED VIEW <view> SET CONFIG (streaming.unsafe_disable_strict_consistency =
      true);
    runs_on: RisingWave
    loses: >-
      Accurate join output: rows that should have been retracted can remain. `RECOVER` also loses
      uncheckpointed writes.
    since: v2.8.0
known_bugs:
  - issue: 11170
  - issue: 14040
  - issue: 14197
related:
  - id: join-state-double-insert
    relation: similar
provenance: {origin: model-written, verified: true}
