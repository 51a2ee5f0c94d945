id: pg-cdc-vector-dimension-mismatch
area: cdc
severity: error
family: schema-mismatch
tags: [cdc, postgres, data-type]
messages:
  - template: >-
      Incompatible vector dimension of column {column}: upstream vector({upstream}), but expected
      vector({declared})
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 295
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Incompatible vector dimension of column {column}: upstream vector has no dimension, but
      expected vector({declared})
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 288
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "pgvector type `vector` is missing dimension, expected `vector(n)`"
    sites:
      - path: src/connector/src/connector_common/postgres.rs
        line: 654
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Incompatible vector dimension of column embedding: upstream vector(768), but expected vector(1536)
meaning: >-
  A pgvector column does not have the fixed length that RisingWave needs. Both sides must be
  `vector(n)` with the same `n`.
trigger: >-
  Creating a CDC table over an upstream `vector` column of another length or of none, or a
  `postgres` sink into a table with a plain `vector` column.
situations:
  - The embedding model changed and only one definition followed.
  - The upstream column is plain `vector`.
solutions:
  - risk: read-only
    text: Read the column's exact type.
    command: >-
      SELECT attname, format_type(atttypid, atttypmod) FROM pg_attribute WHERE attrelid =
      '<schema>.<table>'::regclass AND attnum > 0;
    runs_on: the PostgreSQL server
  - risk: changes-cluster
    text: >-
      Declare the Postgres column's length in RisingWave. If it has none, give it one in Postgres.
  - risk: changes-cluster
    text: If you do not need the vector, list the CDC table's columns and leave this one out.
    when: {role: [source]}
related:
  - {id: cdc-incompatible-column-type, relation: similar}
provenance: {origin: model-written, verified: true}
