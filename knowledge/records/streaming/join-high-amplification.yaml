id: join-high-amplification
area: streaming
severity: warning
family: resource-limit
tags: [join, barrier]
messages:
  - template: 'large rows matched for join key'
    sites:
      - path: src/stream/src/executor/hash_join.rs
        line: 1052
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'large rows matched for join key when AsOf join updating right side'
    sites:
      - path: src/stream/src/executor/asof_join.rs
        line: 961
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN high_join_amplification: large rows matched for join key matched_rows_len=184220 update_table_id=71 match_table_id=73 join_key=OwnedRow([Some(Utf8(""))]) actor_id=402 fragment_id=19
meaning: >-
  One input row of a streaming join matched a very large number of rows on the other side. Each such
  change can fan out into many output rows, holding up barriers and using memory. The warning
  starts above `high_join_amplification_threshold`, 2048 by default.
trigger: A row is inserted, updated or deleted under a hot join key.
situations:
  - The join key has few distinct values, or a placeholder such as 0 or an empty string.
  - A dimension row that many facts refer to is updated often.
solutions:
  - risk: read-only
    text: Find the job from the logged `fragment_id`, and note the `join_key`.
    command: SELECT name FROM rw_catalog.rw_fragment_id_to_ddl WHERE fragment_id = <fragment_id>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Build a version of the job that filters out the hot key if it is only a placeholder,
      aggregates before joining, or uses a temporal join if old matches need no update.
  - risk: changes-cluster
    text: >-
      If the fan-out is intended, create the job with buffered joins to help barriers pass. This
      does not apply to `ASOF` joins.
    command: SET streaming_enable_unaligned_join = true;
    runs_on: RisingWave
references:
  - title: 'Troubleshoot high latency'
    url: https://docs.risingwave.com/performance/troubleshoot-high-latency
provenance: {origin: model-written, verified: true}
