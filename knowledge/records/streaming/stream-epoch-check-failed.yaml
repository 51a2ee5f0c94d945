id: stream-epoch-check-failed
area: streaming
severity: critical
family: broken-invariant
tags: [panic, barrier]
messages:
  - template: 'epoch check failed on {executor}: last epoch is {last_epoch}, while the epoch of incoming barrier is {epoch}. stale barrier: {barrier}'
    sites:
      - path: src/stream/src/executor/wrapper/epoch_check.rs
        line: 42
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'missing barrier: last barrier''s epoch = {last_epoch}, while current barrier prev={prev} curr={curr}'
    sites:
      - path: src/stream/src/executor/wrapper/epoch_check.rs
        line: 52
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/wrapper/epoch_check.rs:50:17:
  assertion `left == right` failed: missing barrier: last barrier's epoch = 9100000065536000, while current barrier prev=9100000131072000 curr=9100000196608000
meaning: >-
  An operator passed on barriers out of sequence. A barrier normally continues from the epoch of the
  one before; this one went backwards or left a gap, so the node aborts rather than checkpoint wrong
  state.
trigger: A barrier is dropped, repeated or reordered on its way through an actor.
situations:
  - >-
    A bug in an operator that buffers barriers or switches inputs, met during scaling, job creation
    or recovery.
solutions:
  - risk: read-only
    text: Keep the panic with its `await tree context`, and note what the cluster was doing.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs ORDER BY timestamp DESC LIMIT
      20;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      After the restart, confirm that the databases run again; recovery starts a fresh barrier
      sequence.
    command: >-
      SELECT rw_recovery_status(), database_name, recovery_state FROM rw_catalog.rw_recovery_info;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: After the restart, confirm that recovery succeeded; it starts a fresh barrier sequence.
    command: >-
      SELECT rw_recovery_status(); SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs
      WHERE event_type LIKE '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
related:
  - id: barrier-epoch-misaligned
    relation: similar
provenance: {origin: model-written, verified: true}
