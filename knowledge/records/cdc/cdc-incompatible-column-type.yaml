id: cdc-incompatible-column-type
area: cdc
severity: error
family: schema-mismatch
tags: [cdc, postgres, mysql, sql-server, data-type]
messages:
  - template: >-
      Incompatible data type of column {column}. MySQL type: {mysql_type}, RisingWave type:
      {declared_type}
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 287
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Incompatible data type of column {column}"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 263
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 235
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Incompatible data type of column updated_at. MySQL type: timestamp, RisingWave type: TIMESTAMP
meaning: >-
  The column's declared type is not one that CDC accepts for its upstream type.
trigger: Validation compares column types when a CDC table is created.
situations:
  - >-
    MySQL `TIMESTAMP` maps to `timestamptz`, `DATETIME` to `timestamp`, and `INT UNSIGNED` to
    `bigint`.
  - Postgres `uuid` maps to `varchar`, and `json` to `jsonb`.
  - The upstream type has no mapping.
solutions:
  - risk: read-only
    text: Look up the column's type.
    command: >-
      SELECT data_type FROM information_schema.columns WHERE table_name = '<upstream_table>' AND
      column_name = '<column>';
    runs_on: the upstream database
  - risk: changes-cluster
    text: >-
      Declare the mapped type and cast in a view; a table `FROM` a shared source can derive the
      types with `(*)`. Leave out a column that has no mapping.
related:
  - {id: cdc-upstream-type-unsupported, relation: similar}
references:
  - title: PostgreSQL CDC
    url: https://docs.risingwave.com/ingestion/sources/postgresql/pg-cdc
  - title: MySQL CDC
    url: https://docs.risingwave.com/ingestion/sources/mysql/mysql-cdc
provenance: {origin: model-written, verified: true}
