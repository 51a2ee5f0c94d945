id: log-store-epoch-mismatch
area: streaming
severity: critical
family: corrupt-state
tags: [log-store, sink, state]
messages:
  - template: epoch {epoch} does not match with current epoch {current_epoch}
    sites:
      - path: src/stream/src/common/log_store_impl/kv_log_store/serde.rs
        line: 947
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: current epoch {current_epoch} does not match with decoded epoch {epoch}
    sites:
      - path: src/stream/src/common/log_store_impl/kv_log_store/serde.rs
        line: 1081
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: decoded epoch {epoch} not match expected epoch {current_epoch}
    sites:
      - path: src/stream/src/common/log_store_impl/kv_log_store/serde.rs
        line: 464
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: current epoch {current_epoch} has exceeded the epoch {epoch} of the stream that has not started
    sites:
      - path: src/stream/src/common/log_store_impl/kv_log_store/serde.rs
        line: 973
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Actor 275 exited unexpectedly: Executor error: Sink error: sink_id=9, error: current epoch 9400000065536000 does not match with decoded epoch 9400000131072000
meaning: >-
  Rows read back from a log store do not line up by epoch. The log buffers a decoupled sink's or an
  unaligned join's output per vnode, and its reader needs the vnodes to advance together.
trigger: The reader loads persisted log rows and finds an epoch other than the one it is on.
situations:
  - >-
    A backlog is being replayed, as after a recovery or rescale, and its stored rows break the order
    that the reader relies on.
solutions:
  - risk: read-only
    text: For a sink, find its log table, whose rows can be read with `SELECT` for a bug report.
    command: >-
      SELECT s.sink_id, t.name FROM rw_catalog.rw_sink_log_store_tables s JOIN
      rw_catalog.rw_internal_tables t ON t.id = s.internal_table_id;
    runs_on: RisingWave
    since: v2.8.0
  - risk: read-only
    text: For a sink, find its log table, whose rows can be read with `SELECT` for a bug report.
    command: >-
      SELECT s.id, t.name FROM rw_catalog.rw_sinks s JOIN rw_catalog.rw_internal_tables t ON
      t.job_id = s.id WHERE t.name ~ '_sink_[0-9]+$';
    runs_on: RisingWave
    before: v2.8.0
  - risk: destructive
    text: If every recovery fails the same way, drop the job and create it again.
    loses: >-
      The job's state and dependants, and buffered changes that were not yet delivered; a new
      snapshot does not replay deletes.
related:
  - id: log-store-truncate-out-of-order
    relation: similar
provenance: {origin: model-written, verified: true}
