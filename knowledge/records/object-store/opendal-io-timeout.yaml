id: opendal-io-timeout
area: object-store
severity: error
family: timeout
tags: [object-store, s3, network]
messages:
  - template: 'io operation timeout reached'
    third_party: OpenDAL
    sites:
      - path: src/object_store/src/object/opendal_engine/opendal_object_store.rs
        line: 381
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/object_store/src/object/opendal_engine/opendal_object_store.rs
        line: 194
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Hummock error: Other error: failed to sync: ObjectStore failed with IO error: Unexpected (persistent) at Writer::close, context: { timeout: 5 } => io operation timeout reached
meaning: >-
  One step of a streaming transfer to or from the object store exceeded its time limit. `timeout` is
  in seconds: for the state store, the defaults are 5 for uploads and 3 for reads.
trigger: A write, close or read on an OpenDAL stream takes longer than the limit.
situations:
  - MinIO shares a slow or nearly full disk with RisingWave.
  - Many large parts are uploaded at once over a thin link.
solutions:
  - risk: read-only
    text: Check the store's disk latency and free space, and the node's network throughput.
  - risk: changes-cluster
    text: >-
      For a state store on a narrow link, lower `opendal_upload_concurrency` (default 256) under
      `[storage.object_store]`.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: interrupts
    text: >-
      For the state store, under `[storage.object_store.retry]`, raise
      `streaming_upload_attempt_timeout_ms` for `Writer` errors or
      `streaming_read_attempt_timeout_ms` for reads, then restart compute nodes and compactors.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
example_fix:
  after: |
    [storage.object_store.retry]
    streaming_upload_attempt_timeout_ms = 60000
    streaming_read_attempt_timeout_ms = 30000
known_bugs:
  - issue: 23570
related:
  - {id: hummock-upload-failed, relation: causes}
provenance: {origin: model-written, verified: true}
