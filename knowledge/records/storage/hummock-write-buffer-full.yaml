id: hummock-write-buffer-full
area: storage
severity: warning
family: resource-limit
tags: [hummock, memory, checkpoint]
messages:
  - template: 'blocked at requiring memory: {requested}, current {used}'
    sites:
      - path: src/storage/src/hummock/store/local_hummock_storage.rs
        line: 691
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_storage::hummock::store::local_hummock_storage: blocked at requiring memory: 4210688, current 1073741824
meaning: >-
  An actor has to wait because the node's shared write buffer is full. It continues once uploads
  free some space, and logs `successfully requiring memory`. This is backpressure, not an
  out-of-memory failure.
trigger: A state table flushes while the buffer is at its capacity.
situations:
  - A backfill or a wide join writes faster than the node can upload.
  - Object store uploads are slow or failing.
solutions:
  - risk: read-only
    text: Search the same log for `upload task failed` and object store timeouts.
  - risk: changes-cluster
    text: >-
      If a materialized view is backfilling, throttle it.
    command: >-
      ALTER MATERIALIZED VIEW <view> SET BACKFILL_RATE_LIMIT = 1000;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If uploads are healthy, add compute memory; the default buffer grows with it up to 4 GiB.
related:
  - {id: hummock-upload-failed, relation: follows-from}
provenance: {origin: model-written, verified: true}
