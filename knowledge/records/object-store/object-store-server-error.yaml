id: object-store-server-error
area: object-store
severity: error
family: external-system
tags: [s3, object-store]
messages:
  - template: 'We encountered an internal error. Please try again'
    third_party: Amazon S3
    generic: true
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'We encountered an internal error, please try again'
    third_party: MinIO
    generic: true
  - template: 'S3Error {{ code: "InternalError"'
    third_party: OpenDAL
  - template: 'S3Error {{ code: "ServiceUnavailable"'
    third_party: OpenDAL
example: |
  upload failed error=Unexpected (temporary) at write, context: { service: s3, path: hummock/52/1180.data } => S3Error { code: "InternalError", message: "We encountered an internal error. Please try again." }
meaning: >-
  The object store failed on its own side, usually with HTTP 500 or 503. A few of these are normal
  on S3.
trigger: The service cannot complete a valid request.
situations:
  - The provider has an incident.
  - A self-hosted store has a failing drive or is restarting.
solutions:
  - risk: read-only
    text: Look up the `request_id` in the store's log, or check the provider's status page.
  - risk: read-only
    text: >-
      A running source or sink tries again by itself. See whether the errors stop before you change
      anything.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
  - risk: changes-cluster
    text: >-
      To let the state store ride out longer blips, raise the `*_retry_attempts` values and
      `req_backoff_max_delay_ms` under `[storage.object_store.retry]`.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
related:
  - {id: hummock-upload-failed, relation: causes}
provenance: {origin: model-written, verified: true}
