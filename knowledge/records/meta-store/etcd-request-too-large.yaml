id: etcd-request-too-large
area: meta-store
severity: error
family: resource-limit
tags: [meta-store, meta]
messages:
  - template: 'etcdserver: request is too large'
    third_party: etcd
  - template: 'grpc: received message larger than max ({size} vs. {limit})'
    third_party: etcd
    generic: true
  - template: 'etcdserver: too many operations in txn request'
    third_party: etcd
example: |
  ERROR: QueryError: internal error: MetadataModel error: Meta store error: grpc request error: status: InvalidArgument, message: "etcdserver: request is too large"
meaning: >-
  A metadata transaction was more than etcd takes in one request, by default 1.5 MiB or 128
  operations. This concerns only old releases that keep their metadata in etcd; other gRPC servers
  also say `received message larger than max`, about their own limit.
trigger: >-
  Creating, rescheduling or recovering jobs saves many fragments in one transaction.
situations:
  - >-
    A complex materialized view is created at high parallelism.
  - >-
    A recovery moves the actors of many jobs at once.
solutions:
  - risk: changes-cluster
    text: >-
      For a new job, a lower `streaming_parallelism` makes the request smaller.
  - risk: changes-cluster
    text: >-
      Migrate to a SQL meta store, which current releases require.
  - risk: interrupts
    text: >-
      Restart etcd with `--max-request-bytes=104857600` and `--max-txn-ops=999999` added to its usual
      flags.
known_bugs:
  - {issue: 6726}
  - {issue: 7315}
  - {issue: 2094}
references:
  - title: "Migrating from etcd to a SQL meta store"
    url: https://docs.risingwave.com/deploy/migrate-to-sql-backend
provenance: {origin: model-written, verified: true}
