id: object-store-throttled
area: object-store
severity: error
family: resource-limit
tags: [s3, object-store]
messages:
  - template: 'Please reduce your request rate'
    third_party: Amazon S3
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'S3Error {{ code: "SlowDown'
    third_party: OpenDAL
  - template: 'S3Error {{ code: "TooManyRequests"'
    third_party: OpenDAL
  - template: 'RateLimited (temporary) at'
    third_party: OpenDAL
  - template: 'RateLimited (persistent) at'
    third_party: OpenDAL
  - template: 'response: Parts {{ status: 429'
    third_party: OpenDAL
  - template: 'unhandled error (SlowDown)'
    third_party: AWS SDK
  - template: 'code: "SlowDown", message: "Please reduce your request rate'
    third_party: Amazon S3
example: |
  read failed error=RateLimited (temporary) at read, context: { service: s3, path: hummock/7/90211.data } => S3Error { code: "SlowDown", message: "Please reduce your request rate." }
meaning: >-
  The object store is turning requests away because there are too many. Sustained throttling can
  fail reads and checkpoints. MinIO can also answer this way when its drives are slow or offline.
trigger: The request rate passes the provider's limit for the prefix, bucket or client.
situations:
  - Cold caches or a large backfill cause a flood of block reads.
  - An S3-compatible provider has a low requests-per-second quota.
solutions:
  - risk: read-only
    text: >-
      In Grafana's object store panels, see whether reads or writes dominate, and on which nodes.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: read-only
    text: >-
      For a source or sink, see in the provider's request metrics what else uses the same bucket and
      prefix.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
  - risk: changes-cluster
    text: Rate-limit backfills, and give compute nodes more cache memory to cut reads.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: changes-cluster
    text: >-
      For the state store, set `req_concurrency_limit` under `[storage.object_store]` (ignored for
      `minio://`), and raise the retry counts under `[storage.object_store.retry]`.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: changes-cluster
    text: >-
      If an S3 429 is reported as `Unexpected (permanent)`, set `retry_unknown_service_error = true`
      under `[storage.object_store.s3.developer]` so that the state store retries it; OpenDAL's
      streaming uploads are not covered.
    when: {says: [Unexpected (permanent)]}
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: changes-cluster
    text: For a file or Iceberg sink, write fewer files at once by lowering its parallelism.
    command: ALTER SINK <sink_name> SET PARALLELISM = <fewer_writers>;
    runs_on: RisingWave
    when: {says: [File error, Sink error]}
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
known_bugs:
  - issue: 22590
related:
  - {id: object-store-attempt-timeout, relation: similar}
provenance: {origin: model-written, verified: true}
