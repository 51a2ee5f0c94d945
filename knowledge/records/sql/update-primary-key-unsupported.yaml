id: update-primary-key-unsupported
area: sql
severity: error
family: unsupported-operation
tags: [dml, binder]
messages:
  - template: update modifying the PK column is unsupported
    sites:
      - path: src/frontend/src/binder/update.rs
        line: 251
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: update modifying the PK column is unsupported
meaning: >-
  `UPDATE` cannot assign to a primary key column, even to give it the value that it already has.
trigger: The `SET` list names a column of the table's primary key.
situations:
  - An ORM saves an object by writing all its columns.
  - A row needs a new key.
solutions:
  - risk: read-only
    text: Take the key columns out of the `SET` list.
  - risk: changes-cluster
    text: >-
      To change a key, first insert a copy of the row under the new key, having checked that the key
      is free.
  - risk: destructive
    text: >-
      Once the row has a copy under its new key, delete the row under the old key. The two
      statements are not atomic.
    loses: The old row, which downstream jobs see as a delete.
related:
  - {id: append-only-update-delete, relation: similar}
provenance: {origin: model-written, verified: true}
