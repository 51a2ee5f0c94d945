id: iceberg-jdbc-catalog-unreachable
area: iceberg
severity: error
family: connectivity
tags: [iceberg, jdbc, network]
messages:
  - template: 'Failed to connect: jdbc:{url}'
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/mod.rs
        line: 991
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Cannot initialize JDBC catalog: Connection failed'
    third_party: Apache Iceberg
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: Iceberg error: Caught Java Exception: Failed to connect: jdbc:postgresql://catalog-db:5432/iceberg
meaning: >-
  Iceberg could not get a connection to the database that holds its JDBC catalog. The driver's
  reason is usually in the stack trace on the node's standard error.
trigger: >-
  A source, sink or table with `catalog.type = 'jdbc'` opens its catalog.
situations:
  - >-
    `catalog.jdbc.user` or `catalog.jdbc.password` is wrong or absent.
  - >-
    The database in `catalog.uri` does not exist, has no free connections, or is unreachable from
    this node.
solutions:
  - risk: read-only
    text: >-
      Read the `Caused by:` line of the `UncheckedSQLException` in the node's output.
    unless: {says: ['Caused by: java', 'Caused by: org.', 'Caused by: com.', 'Caused by: io.']}
  - risk: read-only
    text: >-
      Connect with the same host, database and user from the frontend, meta and compute nodes.
  - risk: changes-cluster
    text: >-
      Create the database or open the route.
related:
  - {id: iceberg-catalog-call-failed, relation: causes}
  - {id: postgres-jdbc-connection-failed, relation: similar}
  - {id: iceberg-jdbc-catalog-init-failed, relation: similar}
provenance: {origin: model-written, verified: true}
