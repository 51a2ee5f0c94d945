id: pg-cdc-upstream-has-no-primary-key
area: cdc
severity: error
family: schema-mismatch
tags: [cdc, postgres, sink]
messages:
  - template: "Postgres table should define the primary key for non-append-only tables"
    sites:
      - path: src/connector/src/connector_common/postgres.rs
        line: 393
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/connector_common/postgres.rs
        line: 437
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: failed to auto derive table schema: Postgres table should define the primary key for non-append-only tables
meaning: >-
  RisingWave found no primary key on the Postgres table. A CDC table needs one to apply updates and
  deletes, and so does an upsert `postgres` sink.
trigger: >-
  Reading the table's definition for `CREATE TABLE ... (*) FROM`, or for a Postgres sink that is not
  append-only.
situations:
  - The table has only a unique index, or no key at all.
  - The name is wrong, or the key is not visible with this user's privileges.
solutions:
  - risk: read-only
    text: As the connector's user, look up the table's key.
    command: >-
      SELECT pg_get_constraintdef(oid) FROM pg_constraint WHERE conrelid =
      '<schema>.<table>'::regclass AND contype = 'p';
    runs_on: the PostgreSQL server
  - risk: changes-cluster
    text: >-
      If the table has no primary key, add one and retry. If it has, check the name and the user's
      rights on the table; `SELECT` alone may not reveal the key.
    command: ALTER TABLE <schema>.<table> ADD PRIMARY KEY (<key_columns>);
    runs_on: the PostgreSQL server
known_bugs:
  - {issue: 22179}
related:
  - {id: mysql-cdc-upstream-has-no-primary-key, relation: similar}
provenance: {origin: model-written, verified: true}
