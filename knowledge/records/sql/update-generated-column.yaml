id: update-generated-column
area: sql
severity: error
family: unsupported-operation
tags: [dml, binder]
messages:
  - template: update modifying the generated column is unsupported
    sites:
      - path: src/frontend/src/binder/update.rs
        line: 257
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      update modifying the column referenced by generated columns that are part of the primary key
      is not allowed
    sites:
      - path: src/frontend/src/binder/update.rs
        line: 263
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: update modifying the generated column is unsupported
meaning: >-
  The `UPDATE` sets a column that it may not. Generated columns are always computed, and the inputs
  of one that is in the primary key are frozen, since changing them would change the key.
trigger: One of those columns is named in the `SET` list.
situations:
  - An ORM writes back every column of the row.
solutions:
  - risk: read-only
    text: Find the generated columns and the key in the table's definition.
    command: SHOW CREATE TABLE <table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Run the update without the generated columns, or the columns that a generated key is computed
      from.
related:
  - {id: update-primary-key-unsupported, relation: similar}
  - {id: insert-into-generated-column, relation: similar}
provenance: {origin: model-written, verified: true}
