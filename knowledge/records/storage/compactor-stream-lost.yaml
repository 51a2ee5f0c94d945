id: compactor-stream-lost
area: storage
severity: warning
family: connectivity
tags: [compaction, grpc, meta]
symptom: true
messages:
  - template: 'compactor stream poll with err, recv stream may be destroyed'
    sites:
      - path: src/meta/src/hummock/manager/compaction/compaction_event_loop.rs
        line: 498
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'compactor stream poll err, recv stream may be destroyed'
    sites:
      - path: src/meta/src/hummock/manager/compaction/compaction_event_loop.rs
        line: 505
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'compactor stream error, send stream may be destroyed'
    sites:
      - path: src/meta/src/hummock/manager/compaction/compaction_event_loop.rs
        line: 550
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::hummock::manager::compaction::compaction_event_loop: compactor stream poll err, recv stream may be destroyed context_id=7
meaning: >-
  The meta node lost its task stream to a compactor and stopped giving it work. A live compactor
  subscribes again by itself.
trigger: The compactor's gRPC stream ends or fails.
situations:
  - The compactor was restarted, scaled in, OOM-killed or panicked.
solutions:
  - risk: read-only
    text: The `context_id` is the worker id; see whether compactors are back and when they started.
    command: SELECT id, host, type, state, started_at FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If it keeps happening, read the compactor's previous log and exit code. Writes can eventually
      stop when no compactor stays up.
related:
  - {id: compaction-duplicate-key, relation: follows-from}
provenance: {origin: model-written, verified: true}
