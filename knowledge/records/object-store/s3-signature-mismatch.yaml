id: s3-signature-mismatch
area: object-store
severity: error
family: authentication
tags: [s3, object-store, auth]
messages:
  - template: 'The request signature we calculated does not match the signature you provided'
    third_party: Amazon S3
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'S3Error {{ code: "SignatureDoesNotMatch"'
    third_party: OpenDAL
example: |
  PermissionDenied (permanent) at read, context: { service: s3, path: hummock/cluster_id/0 } => S3Error { code: "SignatureDoesNotMatch", message: "The request signature we calculated does not match the signature you provided. Check your key and signing method." }
meaning: >-
  The service knows the access key but computed another signature for the request. The secret is
  wrong, or the request was changed on its way.
trigger: The server verifies a signed request.
situations:
  - The secret has a trailing newline from `echo | base64`, or belongs to another key.
  - A proxy rewrites the `Host` header or the path.
solutions:
  - risk: read-only
    text: Try the same key pair and endpoint with the AWS CLI.
    command: aws s3 ls s3://<bucket> --endpoint-url <endpoint_url>
    runs_on: shell
    unless: {says: [kinesis, dynamodb]}
  - risk: read-only
    text: Try the connector's key pair with the AWS CLI.
    command: aws sts get-caller-identity
    runs_on: shell
    when: {says: [kinesis, dynamodb]}
  - risk: changes-cluster
    text: If only requests through a proxy fail, make it pass `Host` and the path unchanged.
  - risk: interrupts
    text: >-
      For the state store, set the secret again without stray whitespace and restart the nodes,
      which aborts foreground `CREATE`s. The secret in a `minio://` URL is fixed at the first start,
      so MinIO must be made to match it.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: destructive
    text: >-
      A wrong secret written into a file, Iceberg, Kinesis or DynamoDB connector's options cannot be
      altered, so drop and recreate that object.
    loses: >-
      Its stored rows and position, and whatever depends on it; a recreated sink can repeat output.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
provenance: {origin: model-written, verified: true}
