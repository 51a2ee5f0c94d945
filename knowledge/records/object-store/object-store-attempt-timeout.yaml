id: object-store-attempt-timeout
area: object-store
severity: error
family: timeout
tags: [object-store, s3, network, config]
messages:
  - template: 'Retry attempts exhausted for {operation}. Please modify {setting}_attempt_timeout_ms (current={timeout_ms}) and {retry_setting}_retry_attempts (current={attempts}) under [storage.object_store.retry] in the config accordingly if needed.'
    sites:
      - path: src/object_store/src/object/mod.rs
        line: 1334
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Retry attempts exhausted for {operation}. Please modify {setting}_attempt_timeout_ms (current={timeout_ms}) under [storage.object_store.retry] in the config accordingly if needed.'
    sites:
      - path: src/object_store/src/object/mod.rs
        line: 497
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_object_store::object: upload failed error=Timeout error: Retry attempts exhausted for upload. Please modify upload_attempt_timeout_ms (current=8000) and upload_retry_attempts (current=3) under [storage.object_store.retry] in the config accordingly if needed.
meaning: >-
  An object store request did not finish within its time limit. The query, compaction task or
  checkpoint that needed it usually fails.
trigger: >-
  The last allowed attempt at a request, or one chunk of a streaming read, runs out of time.
situations:
  - MinIO or another self-hosted store is overloaded or on slow disks.
  - The node's network or CPU is saturated, as during a large backfill.
  - A firewall silently drops traffic to the endpoint.
solutions:
  - risk: read-only
    text: >-
      Check the object store latency panels in Grafana, and the store's own load. If no request ever
      succeeds, suspect connectivity.
  - risk: changes-cluster
    text: >-
      If bursts cause it, rate-limit the backfill, or cap requests in flight with
      `req_concurrency_limit` under `[storage.object_store]`, which a `minio://` store ignores.
  - risk: interrupts
    text: >-
      If the store is just slow, raise the named settings, leaving `_init` or `_finish` out of their
      names. Restart the compute, compactor and meta nodes, which aborts foreground `CREATE`s.
example_fix:
  after: |
    [storage.object_store.retry]
    read_attempt_timeout_ms = 30000
    read_retry_attempts = 6
known_bugs:
  - issue: 16675
related:
  - {id: opendal-io-timeout, relation: similar}
provenance: {origin: model-written, verified: true}
