id: s3-all-access-disabled
area: object-store
severity: error
family: permission
tags: [s3, object-store]
messages:
  - template: 'All access to this object has been disabled'
    third_party: Amazon S3
    generic: true
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'S3Error {{ code: "AllAccessDisabled"'
    third_party: OpenDAL
example: |
  Hummock error: ObjectStore failed with IO error: PermissionDenied (permanent) at read, context: { service: s3, path: hummock/7/90211.data } => S3Error { code: "AllAccessDisabled", message: "All access to this object has been disabled" }
meaning: >-
  Amazon has shut off the bucket for everyone, so no policy of yours can allow the request. Either
  its account is suspended, or the request went to somebody else's disabled bucket.
trigger: >-
  AWS blocks the bucket's account, or a wrong bucket name or endpoint leads to a blocked bucket.
solutions:
  - risk: read-only
    text: Check that the bucket in the error, or in the configuration, is yours and is spelt right.
  - risk: read-only
    text: >-
      If it is yours, look for a notice about billing or abuse in the AWS account, and contact AWS
      Support.
related:
  - {id: s3-access-denied, relation: similar}
provenance:
  origin: model-written
  note: >-
    Not provoked, and no step was tried: the wording is as Amazon is known to send it.
