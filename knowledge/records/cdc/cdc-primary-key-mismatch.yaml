id: cdc-primary-key-mismatch
area: cdc
severity: error
family: schema-mismatch
tags: [cdc, postgres, mysql, sql-server, ddl]
messages:
  - template: >-
      Primary key mismatch: the SQL schema defines {declared} primary key columns, but the source
      table in {system} has {upstream} columns.
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 310
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 311
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 277
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Primary key mismatch: The primary key list of the source table in {system} does not contain
      '{column}'.
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 319
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 320
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 286
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Primary key mismatch"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 192
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 223
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
example: |
  source cannot pass validation: INVALID_ARGUMENT: Primary key mismatch: the SQL schema defines 1 primary key columns, but the source table in Postgres has 2 columns.
meaning: >-
  The CDC table's primary key is not the same set of columns as the upstream table's.
trigger: >-
  Validation compares the two keys at `CREATE TABLE` and, for a table with its own connector, when
  the meta node starts.
situations:
  - Upstream has a composite key, often with a partition column, or no key (`has 0 columns`).
  - A Postgres key column has capitals and was not double-quoted in RisingWave.
solutions:
  - risk: read-only
    text: >-
      Read the upstream key: `\d <table>` in psql, `SHOW CREATE TABLE` in MySQL, `sp_pkeys` in SQL
      Server.
  - risk: changes-cluster
    text: >-
      For a new table, declare exactly the upstream key's columns as the key, or, with a shared
      source, let RisingWave derive it. A keyless table needs a key upstream first.
    command: CREATE TABLE <cdc_table> (*) FROM <source_name> TABLE '<schema>.<upstream_table>';
    runs_on: RisingWave
  - risk: destructive
    text: An existing table's key cannot be altered; drop the table and create it with the new key.
    loses: The table's rows and its dependants, which must be rebuilt from a new snapshot.
related:
  - {id: cdc-table-needs-primary-key, relation: similar}
provenance: {origin: model-written, verified: true}
