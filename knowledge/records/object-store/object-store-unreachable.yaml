id: object-store-unreachable
area: object-store
severity: error
family: connectivity
tags: [object-store, s3, network]
messages:
  - template: 'send http request, source: error sending request for url'
    third_party: OpenDAL
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'called: http_util::Client::send'
    third_party: OpenDAL
  - template: 's3 error: dispatch failure'
    third_party: AWS SDK
    generic: true
    sites:
      - path: src/object_store/src/object/error.rs
        line: 29
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'HTTP connect timeout occurred after'
    third_party: AWS SDK
    generic: true
example: |
  read failed error=Unexpected (temporary) at read, context: { service: s3, path: hummock/cluster_id/0 } => send http request, source: error sending request for url (http://rw-state.minio:9000/hummock/cluster_id/0)
meaning: >-
  An HTTP request to an object store, or to another AWS service, got no complete response. Usually
  DNS, the connection or TLS failed, and the end of the error chain says which. The AWS SDK's
  `dispatch failure` can also wrap a credentials error.
trigger: The client cannot open or keep a connection to the endpoint.
situations:
  - MinIO is down or not ready, or the endpoint is `localhost` inside a container.
  - The bucket name was put in front of a host that has no wildcard DNS.
  - A burst of connections exhausted a NAT gateway or the node's bandwidth.
solutions:
  - risk: read-only
    text: >-
      Check the scheme, host and port in the logged URL, and test your endpoint from the failing
      node. Any HTTP status shows it is reachable.
    command: curl -sI <endpoint_url>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      If an `s3://` state store's host wrongly begins with the bucket name, set
      `RW_IS_FORCE_PATH_STYLE=true` on the nodes.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: changes-cluster
    text: >-
      If it fails only under load, use a VPC endpoint for S3 or, for the state store, set
      `req_concurrency_limit` under `[storage.object_store]` (ignored for `minio://`).
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: changes-cluster
    text: >-
      For a source or sink, open the route from both meta and compute nodes to the endpoint or
      region in its options.
    unless: {says: [ObjectStore failed with, ObjectStore(, risingwave_object_store]}
known_bugs:
  - issue: 7002
  - issue: 8796
related:
  - {id: object-store-attempt-timeout, relation: similar}
provenance: {origin: model-written, verified: true}
