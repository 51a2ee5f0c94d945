id: iceberg-no-version-hint
area: iceberg
severity: error
family: not-found
tags: [iceberg, catalog]
messages:
  - template: no version hint found for table
    sites:
      - path: src/connector/src/connector_common/iceberg/storage_catalog.rs
        line: 192
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Protocol error: IcebergV2 error: DataInvalid => no version hint found for table
meaning: >-
  The `storage` catalog found no table at the place it looked. It expects
  `metadata/version-hint.text` under `warehouse.path`, then the database, then the table.
trigger: >-
  Loading or committing an Iceberg table with `catalog.type = 'storage'`, which is also the default.
situations:
  - >-
    `catalog.type` was left out for a table in Glue, Hive or a REST catalog.
  - The path is wrong, or the table has not been created yet.
  - A reader came during a commit, which deletes the file and writes it again.
solutions:
  - risk: read-only
    text: Retry once; if it persists, list the table's folder.
    command: aws s3 ls <warehouse>/<database>/<table>/metadata/
    runs_on: shell
  - risk: changes-cluster
    text: >-
      If a `CREATE` failed and there are metadata files but no hint, run it again with the
      `catalog.type` that owns the table.
  - risk: changes-cluster
    text: >-
      If a `CREATE` failed and there is no table, correct the names in it, or let the new sink make
      the table with `create_table_if_not_exists = 'true'`.
prevention:
  - Use a real catalog when a table is read or compacted while it is being written.
known_bugs:
  - {issue: 24467}
related:
  - {id: iceberg-table-does-not-exist, relation: similar}
provenance: {origin: model-written, verified: true}
