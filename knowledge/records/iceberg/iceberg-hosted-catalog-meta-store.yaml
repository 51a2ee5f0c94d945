id: iceberg-hosted-catalog-meta-store
area: iceberg
severity: error
family: configuration
tags: [iceberg, catalog, meta-store]
messages:
  - template: failed to parse host from meta store endpoint
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1766
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: failed to parse port from meta store endpoint
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1772
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Unsupported meta backend for iceberg engine table: {backend}'
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1799
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query: internal error: failed to parse host from meta store endpoint
meaning: >-
  The built-in Iceberg catalog lives in the meta store, and this cluster's meta store cannot serve
  it. It needs PostgreSQL or MySQL, at an address with an explicit host and port.
trigger: >-
  `CREATE TABLE ... ENGINE = iceberg` through a connection with `hosted_catalog = true`.
situations:
  - RisingWave runs in single-node or playground mode, on SQLite or in memory.
  - The meta store's URL relies on the default port.
solutions:
  - risk: read-only
    text: Check the meta node's `--backend` and `--sql-endpoint` arguments.
  - risk: changes-cluster
    text: >-
      On SQLite, create a connection without `hosted_catalog` that names an external catalog, and
      set `iceberg_engine_connection` to it.
  - risk: interrupts
    text: >-
      On PostgreSQL or MySQL, add the port to the endpoint and restart the meta node, at the cost of
      any foreground `CREATE` in progress.
known_bugs:
  - {issue: 22899}
references:
  - title: Built-in catalog
    url: https://docs.risingwave.com/iceberg/catalogs/internal
provenance: {origin: model-written, verified: true}
