id: s3-access-denied
area: object-store
severity: error
family: permission
tags: [s3, object-store, auth]
messages:
  - template: 'S3Error {{ code: "AccessDenied"'
    third_party: OpenDAL
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'AccessDenied: Access Denied'
    third_party: AWS SDK
  - template: 'code: "AccessDenied", message: "Access Denied'
    third_party: AWS SDK
  - template: 'is not authorized to perform: s3:{action}'
    third_party: Amazon S3
example: |
  ObjectStore failed with IO error: PermissionDenied (permanent) at read, context: { service: s3, path: hummock/cluster_id/0 } => S3Error { code: "AccessDenied", message: "Access Denied" }
meaning: >-
  S3 refused the operation for the identity that made it. Without `s3:ListBucket`, even reading an
  object that does not exist gives this error, which can break a new cluster's first start.
trigger: An IAM, bucket, VPC endpoint or KMS policy does not allow the request.
situations:
  - The policy covers `bucket/*` but not the bucket itself, or only another prefix.
  - The pod uses the node's role instead of its service account's.
solutions:
  - risk: read-only
    text: >-
      From the failing pod's environment, see which identity is in use; a connector with its own
      keys uses those.
    command: aws sts get-caller-identity
    runs_on: shell
  - risk: changes-cluster
    text: >-
      For the state store, allow `s3:ListBucket` on the bucket, and `s3:GetObject`, `s3:PutObject`,
      `s3:DeleteObject` and `s3:AbortMultipartUpload` on its objects.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: changes-cluster
    text: With SSE-KMS, also allow `kms:Decrypt` and `kms:GenerateDataKey` on the key.
  - risk: changes-cluster
    text: >-
      For a file source, allow `s3:ListBucket` and `s3:GetObject`. A file or Iceberg sink also needs
      `s3:PutObject`, and Iceberg maintenance `s3:DeleteObject`.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
related:
  - {id: s3-unknown-access-key, relation: similar}
provenance: {origin: model-written, verified: true}
