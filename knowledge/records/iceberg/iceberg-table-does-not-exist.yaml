id: iceberg-table-does-not-exist
area: iceberg
severity: error
family: not-found
tags: [iceberg, catalog]
messages:
  - template: 'Caught Java Exception: Table does not exist: {table}'
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 303
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: org.apache.iceberg.exceptions.NoSuchTableException
    third_party: Apache Iceberg
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 303
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Tried to load a table that does not exist
    third_party: iceberg-rust
    sites:
      - path: src/connector/src/connector_common/iceberg/mod.rs
        line: 1030
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Iceberg error: Unexpected => Failed to load iceberg table., source: Caught Java Exception: Table does not exist: analytics.orders
meaning: >-
  The catalog answered, but knows no table of that name. RisingWave builds the name from
  `database.name` and `table.name`.
trigger: A source, sink or compaction task loads its Iceberg table.
situations:
  - A sink was expected to create the table, which it does only on request.
  - >-
    In a JDBC catalog, `catalog.name` (default `risingwave`) differs from the name the table was
    registered under.
  - The table was dropped or renamed while a sink still used it.
solutions:
  - risk: read-only
    text: List the namespace from another engine, using the same catalog address and warehouse.
  - risk: read-only
    text: For a JDBC catalog, list the tables that it knows.
    command: SELECT catalog_name, table_namespace, table_name FROM iceberg_tables;
    runs_on: the catalog's database
  - risk: changes-cluster
    text: >-
      If a `CREATE` was refused, correct its names, or add `create_table_if_not_exists = 'true'` to
      a sink's. If a table in use was renamed, rename it back in the catalog.
  - risk: destructive
    text: >-
      `ALTER` cannot change `database.name` or `table.name`, so pointing an existing source or sink
      at another table means dropping and recreating it.
    loses: >-
      A sink's uncommitted changes, or a source's position and dependent jobs. A new sink may write
      rows a second time.
related:
  - {id: iceberg-catalog-call-failed, relation: causes}
provenance: {origin: model-written, verified: true}
