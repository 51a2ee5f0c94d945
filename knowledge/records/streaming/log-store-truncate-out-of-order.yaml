id: log-store-truncate-out-of-order
area: streaming
severity: error
family: broken-invariant
tags: [log-store, sink]
messages:
  - template: truncate offset {offset} earlier than prev truncate offset {previous}
    sites:
      - path: src/stream/src/common/log_store_impl/kv_log_store/reader.rs
        line: 526
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/common/log_store_impl/kv_log_store/reader.rs
        line: 540
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: truncate at a later offset {offset} than the current latest offset {latest}
    sites:
      - path: src/stream/src/common/log_store_impl/kv_log_store/reader.rs
        line: 516
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: truncate offset {offset} but prev truncate offset is {previous}
    sites:
      - path: src/stream/src/common/log_store_impl/in_mem.rs
        line: 238
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: truncate at {offset} but latest offset is {latest}
    sites:
      - path: src/stream/src/common/log_store_impl/in_mem.rs
        line: 247
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Executor error: Sink error: sink_id=24, error: truncate offset Barrier { epoch: 9300000065536000 } earlier than prev truncate offset Barrier { epoch: 9300000131072000 }
meaning: >-
  A sink acknowledged a position in its log store that makes no sense. It was at or behind the
  previous acknowledgement, or ahead of what the sink had read. The log store refuses to truncate at
  that position.
trigger: The sink's writer reports delivery progress out of order.
situations:
  - A bug in how a connector tracks what it has delivered.
solutions:
  - risk: read-only
    text: Look for an earlier failure of the same sink that set off a retry.
    command: >-
      SELECT timestamp, info FROM rw_catalog.rw_event_logs WHERE event_type = 'SINK_FAIL' ORDER BY
      timestamp DESC;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Watch the destination for new rows: the sink may resume by itself after a retry or a recovery.
  - risk: destructive
    text: >-
      If the sink does not resume, force a recovery, which restarts all jobs from their saved
      positions. Some rows may be delivered twice.
    command: RECOVER;
    runs_on: RisingWave
    loses: >-
      Foreground `CREATE`s, and acknowledged writes that are newer than the last checkpoint.
provenance: {origin: model-written, verified: true}
