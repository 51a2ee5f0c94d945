id: hummock-wait-version-slow
area: storage
severity: warning
family: timeout
tags: [hummock, checkpoint]
symptom: true
messages:
  - template: 'timeout when waiting for version update'
    sites:
      - path: src/storage/src/hummock/utils.rs
        line: 695
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'wait_epoch timeout when waiting for version update'
    sites:
      - path: src/storage/src/hummock/utils.rs
        line: 643
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
  - template: 'wait_epoch {epoch} timeout when waiting for version update elapsed {seconds}s'
    sites:
      - path: src/storage/src/hummock/state_store.rs
        line: 204
        commit: c02ae2c68ba0b6fc4e1313f5e816e7defe1d0087
        release: v0.18.0
example: |
  WARN risingwave_storage::hummock::utils: timeout when waiting for version update suppressed_count=3 info="wait_for_epoch: epoch: 9700000065536000, table_id: 52" elapsed=90.01s
meaning: >-
  An actor or query is waiting for a checkpoint, and the node has seen no new storage version for 30
  seconds. It keeps waiting. Usually checkpoints are stuck.
trigger: The wait for an epoch to be committed passes another 30 seconds with no update.
situations:
  - Backpressure or a write stop holds up the barrier.
  - Uploads to the object store are slow, or the node has lost its link to the meta node.
solutions:
  - risk: read-only
    text: >-
      Run this twice for the table being read, whose id is not always logged. If the epoch moves,
      suspect this node's connection to the meta node.
    command: >-
      SELECT committed_epoch FROM rw_catalog.rw_hummock_snapshot WHERE table_id = <table_id>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If checkpoints stand still, find where the barrier waits.
    command: risectl await-tree dump
    runs_on: shell
    since: v2.4.0
  - risk: read-only
    text: >-
      If checkpoints stand still, find where the barrier waits.
    command: >-
      risectl await-tree
    runs_on: shell
    before: v2.4.0
related:
  - {id: hummock-write-stop, relation: follows-from}
provenance: {origin: model-written, verified: true}
