id: pg-cdc-table-not-found
area: cdc
severity: error
family: not-found
tags: [cdc, postgres]
messages:
  - template: "Postgres table or schema doesn't exist"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 211
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Postgres table or schema doesn't exist
meaning: >-
  Validation did not find the named table in the upstream database. Schema and table names are
  compared exactly, letter case included.
trigger: >-
  Creating a CDC table whose `TABLE 'schema.table'`, or `schema.name` and `table.name`, has no row
  in `pg_tables`.
situations:
  - The database's name was given where the schema belongs.
  - >-
    `schema.name` was left at its default, `public`, or `database.name` is another database.
solutions:
  - risk: read-only
    text: Sign in to the source's database as its user and look for the table.
    command: >-
      SELECT table_schema, table_name FROM information_schema.tables WHERE table_name ILIKE
      '<upstream_table>';
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: Repeat the statement with the names spelt exactly as Postgres stores them.
related:
  - {id: cdc-upstream-table-name-format, relation: similar}
  - {id: mysql-cdc-table-or-database-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
