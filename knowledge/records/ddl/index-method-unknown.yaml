id: index-method-unknown
area: ddl
severity: error
family: unsupported-operation
tags: [ddl]
messages:
  - template: invalid index method {method}
    generic: true
    sites:
      - path: src/frontend/src/handler/create_index.rs
        line: 212
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: invalid index method btree
meaning: >-
  RisingWave has no index method of this name. An ordinary index is written without `USING`; the
  methods `flat` and `hnsw` are for vectors.
trigger: '`CREATE INDEX` has `USING` with a PostgreSQL access method.'
situations:
  - DDL from `pg_dump` or an ORM says `USING btree`.
  - The statement asks for `gin`, `gist` or `ivfflat`.
solutions:
  - risk: changes-cluster
    text: Leave out `USING btree`; the default index serves equality and range look-ups.
    command: CREATE INDEX <index> ON <table> (<column>);
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      In place of `gin` on JSON, index the expression that you filter by, such as `(payload ->>
      'user_id')`.
related:
  - {id: unique-index-unsupported, relation: similar}
provenance: {origin: model-written, verified: true}
