id: meta-store-value-too-long
area: meta-store
severity: error
family: resource-limit
tags: [meta-store, mysql]
messages:
  - template: "1406 (22001): Data too long for column {column} at row {row}"
    third_party: MySQL
    sites:
      - path: src/meta/src/controller/mod.rs
        line: 168
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: gRPC request to meta service failed: Internal error: Execution Error: error returned from database: 1406 (22001): Data too long for column 'definition' at row 1
meaning: >-
  A piece of metadata does not fit its column in the MySQL meta store. A `VARCHAR`, `TEXT` or `BLOB`
  column holds 64 KiB at most.
trigger: >-
  The meta node saves a long definition, plan or description.
situations:
  - >-
    A very wide table or a large query is created (`stream_node` is the plan).
solutions:
  - risk: read-only
    text: Look up the column's type.
    command: >-
      SELECT table_name, column_type FROM information_schema.columns WHERE table_schema = DATABASE()
      AND column_name = '<column>';
    runs_on: the meta store's MySQL
  - risk: changes-cluster
    text: Until you can upgrade, split the statement and create several smaller objects.
  - risk: changes-cluster
    text: >-
      Back up the meta database and upgrade, then check the column's type again, since an upgrade
      may leave it unchanged.
known_bugs:
  - {issue: 15937, fixed_in: v1.8.0}
  - {issue: 16438}
references:
  - title: "Fixes for the MySQL meta store"
    url: https://github.com/risingwavelabs/risingwave/pull/19156
provenance: {origin: model-written, verified: true}
