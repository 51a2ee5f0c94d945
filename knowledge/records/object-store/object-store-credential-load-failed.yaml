id: object-store-credential-load-failed
area: object-store
severity: error
family: authentication
tags: [object-store, auth, s3]
messages:
  - template: 'loading credential to sign http request'
    third_party: OpenDAL
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ObjectStore(Unexpected (temporary) at read, context: { called: reqsign::LoadCredential, service: s3, path: hummock/cluster_id/0 } => loading credential to sign http request)
meaning: >-
  OpenDAL failed while fetching or parsing credentials, before it contacted the bucket. `service`
  names the backend, and the text after `source:` gives the reason.
trigger: A token must be obtained or renewed, and its provider fails.
situations:
  - No keys are set, and the instance's credential service or STS is unreachable.
  - On GCS, the key is malformed or the token service answered with something other than JSON.
solutions:
  - risk: read-only
    text: >-
      Read `source:`. A URL shows which provider was tried; `expected value at line 1 column 1`
      means invalid JSON.
  - risk: changes-cluster
    text: >-
      For an S3 state store, set keys in the nodes' environment, or mend the role's trust policy and
      the route to STS.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb, 'service: gcs']}
  - risk: changes-cluster
    text: >-
      For a GCS state store, check the workload identity binding or
      `GOOGLE_APPLICATION_CREDENTIALS`. RisingWave passes that variable on as the key's base64
      content.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb, 'service: s3']}
  - risk: changes-cluster
    text: >-
      For a source or sink, check the credential options in its definition, and any role that they
      name.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
known_bugs:
  - issue: 17408
provenance: {origin: model-written, verified: true}
