id: iceberg-catalog-call-failed
area: iceberg
severity: error
family: external-system
tags: [iceberg, catalog]
symptom: true
messages:
  - template: Failed to load iceberg table.
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 333
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Failed to load iceberg table: {table}'
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 303
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Failed to create iceberg table.
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 287
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Failed to check iceberg table exists.
    sites:
      - path: src/connector/src/connector_common/iceberg/jni_catalog.rs
        line: 405
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Unable to load iceberg catalog
    sites:
      - path: src/connector/src/connector_common/iceberg/mod.rs
        line: 1024
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Iceberg error: Unexpected => Failed to load iceberg table., source: Failed to load iceberg table: lake.events: Java exception was thrown
meaning: >-
  Opening or calling the Iceberg catalog failed, and this line says only at which step. REST, Glue,
  JDBC and Hive catalogs normally run in an embedded JVM, so the cause is often a Java exception.
trigger: >-
  Opening the catalog, or looking up or creating a table, on a frontend, meta, compute or compactor
  node.
situations:
  - The catalog's address, credentials or warehouse are wrong.
  - The catalog is fine, but its metadata files cannot be read with the `s3.*` options.
solutions:
  - risk: read-only
    text: >-
      For a Java exception, find the stack trace in the node's standard error and read its last
      `Caused by`. For DDL, look at the frontend first and then the meta node.
    unless: {says: ['Caused by: java', 'Caused by: org.', 'Caused by: com.', 'Caused by: io.']}
  - risk: read-only
    text: >-
      Compare `catalog.uri`, `warehouse.path`, `s3.region`, `s3.endpoint` and `s3.path.style.access`
      with a client that works.
  - risk: changes-cluster
    text: >-
      On a self-hosted cluster, to sign in through the node's own role instead of keys, set
      `enable_config_load = 'true'` on a new source or sink; it is off by default.
  - risk: destructive
    text: >-
      The catalog's and the storage's options cannot be altered, so changing one on an existing
      source or sink means dropping and recreating it.
    loses: >-
      A source's dependants, or a sink's uncommitted changes. A new append-only sink's backfill
      repeats rows.
known_bugs:
  - {issue: 17296}
references:
  - title: Iceberg catalogs
    url: https://docs.risingwave.com/iceberg/catalogs
provenance: {origin: model-written, verified: true}
