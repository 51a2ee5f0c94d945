id: iceberg-jdbc-catalog-init-failed
area: iceberg
severity: error
family: external-system
tags: [iceberg, jdbc]
messages:
  - template: 'Cannot initialize JDBC catalog'
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/mod.rs
        line: 991
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: Iceberg error: Caught Java Exception: Cannot initialize JDBC catalog
meaning: >-
  Iceberg failed to check or create the tables of its JDBC catalog, `iceberg_tables` and
  `iceberg_namespace_properties`.
trigger: >-
  The catalog is opened, and a statement of its set-up fails or times out.
situations:
  - >-
    The user may not create tables; from Postgres 15, schema `public` no longer lets everyone do so.
  - >-
    The user's search path has no existing schema.
solutions:
  - risk: read-only
    text: >-
      Find the failing statement in the catalog database's log, or in the Java stack trace on the
      node.
  - risk: changes-cluster
    text: Let the catalog's user create the tables.
    command: GRANT USAGE, CREATE ON SCHEMA public TO <catalog_user>;
    runs_on: the catalog's PostgreSQL
provenance: {origin: model-written, verified: true}
