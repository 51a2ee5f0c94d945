id: join-state-double-insert
area: streaming
severity: critical
family: inconsistent-stream
tags: [join, state]
messages:
  - template: double inserting a join state entry
    sites:
      - path: src/stream/src/executor/join/hash_join.rs
        line: 752
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/join/hash_join.rs
        line: 782
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'OccupiedError {{ key: {key}, old_value: EncodedJoinRow'
    third_party: Rust standard library
    sites:
      - path: src/stream/src/executor/managed_state/join/join_entry_state.rs
        line: 54
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
example: |
  actor exit with error actor_id=97 error=Executor error: double inserting a join state entry
meaning: >-
  A streaming join received a second insert for a row that it already holds. One of its inputs has
  two live rows with the same stream key.
trigger: >-
  An insert arrives with the join key and stream key of a cached row, with no delete in between.
situations:
  - An upstream operator forgot a row because its state expired by TTL, and emitted it again.
  - A planner bug derived a stream key that is not unique.
solutions:
  - risk: read-only
    text: Print the plan and note the stream key of each join input.
    command: >-
      EXPLAIN (DISTSQL, VERBOSE) CREATE MATERIALIZED VIEW probe AS <view_query>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Check whether the join's inputs hold duplicates of their stream key, and whether any upstream
      table sets `retention_seconds`.
  - risk: destructive
    text: >-
      Let the later row replace the earlier one in this job, and apply it with `RECOVER`, which
      aborts running foreground `CREATE`s.
    command: >-
      ALTER MATERIALIZED VIEW <view> SET CONFIG (streaming.unsafe_disable_strict_consistency =
      true);
    runs_on: RisingWave
    loses: >-
      The guarantee that the join emits each match once; duplicates can reach downstream jobs.
      `RECOVER` also loses uncheckpointed writes.
    since: v2.8.0
known_bugs:
  - issue: 5609
  - issue: 9247
  - issue: 10493
provenance: {origin: model-written, verified: true}
