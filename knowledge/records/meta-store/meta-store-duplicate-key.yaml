id: meta-store-duplicate-key
area: meta-store
severity: error
family: conflict
tags: [meta-store, catalog]
messages:
  - template: "Unique Constraint Violated: {detail}"
    third_party: SeaORM
    sites:
      - path: src/meta/src/error.rs
        line: 125
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "UNIQUE constraint failed: {columns}"
    third_party: SQLite
  - template: "error returned from database: duplicate key value violates unique constraint {constraint}"
    third_party: PostgreSQL
  - template: "1062 (23000): Duplicate entry {value} for key {key}"
    third_party: MySQL
example: |
  ERROR: gRPC request to meta service failed: Internal error: Unique Constraint Violated: duplicate key value violates unique constraint "object_pkey"
meaning: >-
  A write was refused because its key is already taken, normally in the meta store. The constraint
  or column in the message usually shows which table is affected.
trigger: >-
  A write repeats an existing key, such as an id or a name.
situations:
  - >-
    The meta database was copied without its sequences, so old ids are handed out again.
  - >-
    Two clusters were pointed at the same meta database.
solutions:
  - risk: read-only
    text: Make sure that only this cluster's meta nodes connect to the database.
  - risk: read-only
    text: After a move to another PostgreSQL server, compare the id sequence with the table.
    command: SELECT max(oid), (SELECT last_value FROM object_oid_seq) FROM object;
    runs_on: the meta store's PostgreSQL
    unless: {says: [UNIQUE constraint failed, Duplicate entry]}
  - risk: changes-cluster
    text: >-
      If it recurs with only one cluster connected, keep a dump of the meta database and report the
      meta log. Do not delete rows by hand.
  - risk: interrupts
    text: >-
      If a sequence is behind, stop the meta node (aborting foreground `CREATE`s), dump the
      database, and advance the sequence past the highest id with `setval`.
    unless: {says: [UNIQUE constraint failed, Duplicate entry]}
related:
  - {id: meta-store-foreign-key, relation: similar}
provenance: {origin: model-written, verified: true}
