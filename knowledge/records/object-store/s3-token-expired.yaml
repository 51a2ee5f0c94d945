id: s3-token-expired
area: object-store
severity: error
family: authentication
tags: [s3, object-store, auth]
messages:
  - template: 'The provided token has expired'
    third_party: Amazon S3
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'S3Error {{ code: "ExpiredToken"'
    third_party: OpenDAL
example: |
  read failed error=Unexpected (permanent) at read, context: { service: s3, path: hummock/31/7720.data } => S3Error { code: "ExpiredToken", message: "The provided token has expired." }
meaning: >-
  The temporary AWS credentials in use have run out. A session token passed as a fixed value is
  never renewed.
trigger: A request is made after the STS session's end.
situations:
  - >-
    `AWS_SESSION_TOKEN` was copied from an SSO or assume-role session, and the cluster worked for
    some hours.
solutions:
  - risk: read-only
    text: >-
      Check whether the failing process has `AWS_SESSION_TOKEN` set; keys in the environment usually
      take precedence over a role.
  - risk: changes-cluster
    text: >-
      If the token is in a source's or sink's options, define its successor with a role or lasting
      keys instead.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
  - risk: interrupts
    text: >-
      If the token is in the nodes' environment, switch to credentials that renew, such as an
      instance profile or IRSA, remove the fixed variables and restart, which aborts foreground
      `CREATE`s. Fresh tokens help only until they expire too.
related:
  - {id: object-store-no-credentials, relation: similar}
provenance: {origin: model-written, verified: true}
