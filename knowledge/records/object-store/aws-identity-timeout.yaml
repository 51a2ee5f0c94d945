id: aws-identity-timeout
area: object-store
severity: error
family: timeout
tags: [s3, auth, object-store]
messages:
  - template: 'identity resolver timed out after'
    third_party: AWS SDK
    sites:
      - path: src/object_store/src/object/s3.rs
        line: 708
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ObjectStore failed with IO error: s3 error: dispatch failure: other: identity resolver timed out after 5s
meaning: >-
  The AWS SDK could not obtain credentials in time, so it did not send the request. The slow party
  is the credential provider, not the service that was called.
trigger: Loading or renewing role credentials takes longer than the limit, five seconds by default.
situations:
  - STS is slow or blocked from a private subnet.
  - The node is so short of CPU that the request is not served in time.
solutions:
  - risk: read-only
    text: Check the node's CPU load, and whether its subnet has a route or VPC endpoint to STS.
  - risk: interrupts
    text: >-
      For the state store, raise `identity_resolution_timeout_s` under `[storage.object_store.s3]`
      and restart the nodes, which aborts foreground `CREATE`s in progress.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
related:
  - {id: object-store-credential-load-failed, relation: similar}
provenance: {origin: model-written, verified: true}
