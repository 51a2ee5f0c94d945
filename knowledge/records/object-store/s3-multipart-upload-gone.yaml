id: s3-multipart-upload-gone
area: object-store
severity: error
family: external-system
tags: [s3, object-store]
messages:
  - template: 'The specified upload does not exist'
    third_party: Amazon S3
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'The specified multipart upload does not exist'
    third_party: MinIO
  - template: 'S3Error {{ code: "NoSuchUpload"'
    third_party: OpenDAL
example: |
  NotFound (permanent) at Writer::close, context: { service: s3, path: hummock/40/6621.data } => S3Error { code: "NoSuchUpload", message: "The specified upload does not exist. The upload ID may be invalid, or the upload may have been aborted or completed." }
meaning: >-
  The store no longer knows the multipart upload that a part or completion refers to. Usually it
  was already completed or has been aborted.
trigger: A request carries an upload id that is closed.
situations:
  - The completion timed out on the client, succeeded on the server, and was then retried.
  - A lifecycle rule or clean-up job aborted an upload that was still in use.
solutions:
  - risk: read-only
    text: >-
      Look for a timeout on the same path just before, and for rules that abort incomplete uploads.
    command: aws s3api get-bucket-lifecycle-configuration --bucket <bucket>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      After timeouts on the state store, raise `streaming_upload_attempt_timeout_ms` under
      `[storage.object_store.retry]`.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
related:
  - {id: opendal-io-timeout, relation: follows-from}
provenance: {origin: model-written, verified: true}
