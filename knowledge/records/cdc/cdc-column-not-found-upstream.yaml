id: cdc-column-not-found-upstream
area: cdc
severity: error
family: schema-mismatch
tags: [cdc, postgres, mysql, sql-server, ddl]
messages:
  - template: "Column '{column}' not found in the upstream database"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 258
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 279
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 231
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Column 'createdat' not found in the upstream database
meaning: >-
  The CDC table declares a column that the upstream table does not have under that name.
trigger: Validation looks up the declared columns, case-sensitively for Postgres.
situations:
  - An unquoted `createdAt` was folded to lower case.
  - The column was renamed upstream, or has not been added there yet.
solutions:
  - risk: read-only
    text: List the columns' real names.
    command: >-
      SELECT column_name FROM information_schema.columns WHERE table_name = '<upstream_table>';
    runs_on: the upstream database
  - risk: changes-cluster
    text: >-
      Use the upstream name, in double quotes if it has capitals. Make a value that exists only in
      RisingWave a generated column at the end of the list.
example_fix:
  before: createdAt timestamptz
  after: >-
    "createdAt" timestamptz
related:
  - {id: cdc-incompatible-column-type, relation: similar}
provenance: {origin: model-written, verified: true}
