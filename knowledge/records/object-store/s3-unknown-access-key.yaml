id: s3-unknown-access-key
area: object-store
severity: error
family: authentication
tags: [s3, object-store, auth]
messages:
  - template: 'Access Key Id you provided does not exist in our records'
    third_party: Amazon S3
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'InvalidAccessKeyId'
    third_party: Amazon S3
example: |
  ObjectStore failed with IO error: PermissionDenied (permanent) at read => S3Error { code: "InvalidAccessKeyId", message: "The AWS Access Key Id you provided does not exist in our records." }
meaning: >-
  The service that answered does not know the access key id. If the message says `AWS` and you use
  MinIO or another provider, the request probably went to Amazon by mistake.
trigger: A request is signed with a deleted, mistyped or foreign key.
situations:
  - The key was rotated and the node or connector still has the old one.
  - The custom endpoint is missing, or temporary keys are used without their session token.
solutions:
  - risk: read-only
    text: Check the host in the error's `uri`, and that the key id is active there.
  - risk: interrupts
    text: >-
      For an `s3://` state store, correct `AWS_ACCESS_KEY_ID`, its secret and `RW_S3_ENDPOINT`, then
      restart the nodes, which aborts foreground `CREATE`s. A `minio://` URL carries its own key and
      is fixed at the cluster's first start, so restore that key in MinIO.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: destructive
    text: >-
      If the key is written into an existing file or Iceberg connector's options and cannot be
      reactivated, drop the object and create it with a valid key.
    loses: >-
      That object's data and progress, with its dependents; a replacement sink may duplicate rows.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
related:
  - {id: s3-signature-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
