id: s3-wrong-region
area: object-store
severity: error
family: configuration
tags: [s3, object-store, config]
messages:
  - template: 'must be addressed using the specified endpoint'
    third_party: Amazon S3
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'The authorization header is malformed; the region {detail} is wrong; expecting'
    third_party: Amazon S3
  - template: 'The authorization header is malformed; the region is wrong; expecting'
    third_party: MinIO
  - template: 'S3Error {{ code: "PermanentRedirect"'
    third_party: OpenDAL
example: |
  Unexpected (permanent) at read, context: { service: s3, path: hummock/cluster_id/0 } => S3Error { code: "PermanentRedirect", message: "The bucket you are attempting to access must be addressed using the specified endpoint. Please send all future requests to this endpoint." }
meaning: >-
  The bucket is in another region than the one the request was sent to or signed for.
trigger: S3 answers with a redirect or rejects the signature's region.
situations:
  - The region was left at an example's `us-east-1`, or is the cluster's rather than the bucket's.
solutions:
  - risk: read-only
    text: >-
      Read the right region from `x-amz-bucket-region` or `expecting` in the error, or ask for it;
      null means `us-east-1`.
    command: aws s3api get-bucket-location --bucket <bucket>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      For an `s3://` state store, put that region in `AWS_REGION` and make any explicit endpoint
      agree. A `minio://` store ignores that variable and signs for the region `custom`.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: destructive
    text: >-
      A file or Iceberg connector's region option cannot be altered; if the object already exists,
      drop it and create it with the bucket's region.
    loses: >-
      Whatever the object had stored or not yet delivered, and anything built on it.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
provenance: {origin: model-written, verified: true}
