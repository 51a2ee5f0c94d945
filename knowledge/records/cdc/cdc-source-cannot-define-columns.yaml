id: cdc-source-cannot-define-columns
area: cdc
severity: error
family: invalid-statement
tags: [cdc, ddl, parser]
messages:
  - template: "CDC source cannot define columns and constraints"
    sites:
      - path: src/sqlparser/src/parser.rs
        line: 2142
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  sql parser error: CDC source cannot define columns and constraints
meaning: >-
  `CREATE SOURCE` with a CDC connector takes no column list. It stands for the whole upstream change
  stream; columns and keys belong to the tables made from it.
trigger: Columns or constraints follow the source's name and the connector ends in `-cdc`.
situations:
  - A `CREATE TABLE` example was turned into `CREATE SOURCE`.
solutions:
  - risk: changes-cluster
    text: Create the source with `WITH` options only, then one table for each upstream table.
    command: CREATE TABLE orders (*) FROM <source_name> TABLE '<schema_or_mysql_database>.orders';
    runs_on: RisingWave
    unless: {connector: [mongodb]}
  - risk: changes-cluster
    text: Keep the columns and write `CREATE TABLE`, as MongoDB has no shared source.
    when: {connector: [mongodb]}
example_fix:
  before: CREATE SOURCE pg (id int PRIMARY KEY) WITH (connector = 'postgres-cdc', ...);
  after: CREATE SOURCE pg WITH (connector = 'postgres-cdc', ...);
known_bugs:
  - {issue: 21487}
provenance: {origin: model-written, verified: true}
