id: s3-bucket-missing
area: object-store
severity: error
family: not-found
tags: [s3, object-store, config]
messages:
  - template: 'The specified bucket does not exist'
    third_party: Amazon S3
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'S3Error {{ code: "NoSuchBucket"'
    third_party: OpenDAL
example: |
  upload failed error=ConfigInvalid (permanent) at Writer::close, context: { service: s3, path: hummock/cluster_id/0 } => S3Error { code: "NoSuchBucket", message: "The specified bucket does not exist" }
meaning: >-
  The endpoint that was contacted has no bucket of that name. RisingWave does not create buckets,
  for its state or for connectors.
trigger: A request to the bucket is answered with `NoSuchBucket`.
situations:
  - The name is misspelt, or a fresh MinIO volume has no bucket yet.
  - No custom endpoint is set, so the request went to AWS.
  - It is an S3 Express directory bucket, which the regular regional endpoint does not serve.
solutions:
  - risk: read-only
    text: Read the `uri` in the error for the host and bucket really used, and test them.
    command: aws s3api head-bucket --bucket <bucket> --endpoint-url <endpoint_url>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Create the bucket. The state store's bucket name is saved at the first start and later flags
      do not change it, so use that name.
  - risk: changes-cluster
    text: >-
      For an `s3://` state store, correct `RW_S3_ENDPOINT`, and set `RW_IS_FORCE_PATH_STYLE=true` if
      the store expects the bucket in the path.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: destructive
    text: >-
      An existing file or Iceberg connector cannot have its bucket or endpoint option altered: drop
      it and create it with the right one.
    loses: >-
      The dropped object's rows, progress and dependents; a new sink may write rows again.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
known_bugs:
  - issue: 22417
provenance: {origin: model-written, verified: true}
