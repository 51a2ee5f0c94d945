id: control-stream-reset
area: barrier
severity: warning
family: recovery
tags: [barrier, recovery, grpc]
symptom: true
messages:
  - template: control stream reset with error
    sites:
      - path: src/stream/src/task/barrier_worker/mod.rs
        line: 140
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: control stream has been reset to a new one
    sites:
      - path: src/stream/src/task/barrier_worker/mod.rs
        line: 428
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_stream::task::barrier_worker: control stream reset with error error=gRPC request failed: Internal error: end of stream
meaning: >-
  A compute node has closed its barrier connection to the meta node. With `end of stream` or `reset
  to a new one`, meta usually hung up or opened a fresh connection, as it does in a global recovery.
  `failed to get request` means that the connection broke, and `failed to complete epoch` that the
  node could not write a checkpoint.
trigger: >-
  Meta restarts or begins a recovery, the link breaks, or the node fails to complete a checkpoint.
situations:
  - Every compute node logs this at once, because meta is recovering from a fault elsewhere.
solutions:
  - risk: read-only
    text: >-
      If all nodes logged it, read the meta log at that second for `failure_recovery`,
      `adhoc_recovery` or a start-up banner.
  - risk: read-only
    text: >-
      If only one node logged it, examine that node's `error` field and its network path to meta.
related:
  - id: control-stream-lost
    relation: similar
  - id: checkpoint-epoch-not-completed
    relation: follows-from
provenance: {origin: model-written, verified: true}
