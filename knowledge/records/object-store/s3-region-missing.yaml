id: s3-region-missing
area: object-store
severity: error
family: configuration
tags: [s3, object-store, config, startup]
messages:
  - template: 'region is missing. Please find it by S3::detect_region() or set them in env'
    third_party: OpenDAL
    sites:
      - path: src/object_store/src/object/opendal_engine/s3.rs
        line: 36
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'A region must be set when sending requests to S3'
    third_party: AWS SDK
  - template: 'failed to construct request: NoRegion'
    third_party: AWS SDK
example: |
  called `Result::unwrap()` on an `Err` value: ObjectStore failed with IO error: ConfigInvalid (permanent) at Builder::build, context: { service: s3 } => region is missing. Please find it by S3::detect_region() or set them in env.
meaning: >-
  The AWS client has no region, which it needs to sign requests. This holds for S3-compatible stores
  too.
trigger: A client for S3 or another AWS service is built or used without a region.
situations:
  - The state store is `hummock+s3://` and `AWS_REGION` is unset on some node.
  - >-
    An Iceberg connector has no `s3.region`, or a file connector's `s3.region_name` is empty.
solutions:
  - risk: read-only
    text: >-
      See where it failed: at node start it is usually the state or backup store, and at `CREATE`
      the connector.
  - risk: changes-cluster
    text: >-
      For the state or backup store, set `AWS_REGION` on all nodes. MinIO accepts `us-east-1` unless
      it is configured otherwise.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: changes-cluster
    text: >-
      If a connector's `CREATE` failed, run it again with a region: `s3.region_name` for files,
      `s3.region` for Iceberg, `aws.region` for Kinesis or DynamoDB.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
related:
  - {id: s3-wrong-region, relation: similar}
provenance: {origin: model-written, verified: true}
