id: object-store-no-credentials
area: object-store
severity: error
family: authentication
tags: [s3, object-store, auth, startup]
messages:
  - template: 'no valid credential found and anonymous access is not allowed'
    third_party: OpenDAL
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'no providers in chain provided credentials'
    third_party: AWS SDK
    sites:
      - path: src/object_store/src/object/error.rs
        line: 29
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Hummock error: Read backup error: BackupStorage error: PermissionDenied (permanent) at read, context: { service: s3, path: backup/manifest.json } => no valid credential found and anonymous access is not allowed
meaning: >-
  The AWS client found no credentials at all, so the request was never sent. For the state store, it
  looks in the environment, profile files, a web identity token and the instance role.
trigger: A node or connector makes its first signed request.
situations:
  - The keys or the service account's role annotation are missing on some nodes.
  - The pod relies on EKS Pod Identity, which the OpenDAL backend was reported not to pick up.
solutions:
  - risk: read-only
    text: List which AWS variables the failing pod has, without their values.
    command: env | cut -d= -f1 | grep '^AWS_'
    runs_on: shell
  - risk: changes-cluster
    text: >-
      For a source or sink, give credentials in its options: `s3.credentials.access` and
      `s3.credentials.secret` for files, `s3.access.key` and `s3.secret.key` for Iceberg,
      `aws.credentials.access_key_id` and `aws.credentials.secret_access_key` for Kinesis or
      DynamoDB.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
  - risk: interrupts
    text: >-
      For the state store, supply credentials to every node, through IRSA or `AWS_ACCESS_KEY_ID` and
      `AWS_SECRET_ACCESS_KEY`, and restart them.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: interrupts
    text: >-
      For a state store on Pod Identity, try the AWS SDK backend: `use_opendal = false` under
      `[storage.object_store.s3.developer]`, and restart the nodes.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
known_bugs:
  - issue: 24791
related:
  - {id: object-store-credential-load-failed, relation: similar}
provenance: {origin: model-written, verified: true}
