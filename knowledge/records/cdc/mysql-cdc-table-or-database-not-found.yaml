id: mysql-cdc-table-or-database-not-found
area: cdc
severity: error
family: not-found
tags: [cdc, mysql]
messages:
  - template: "MySQL table '{table}' doesn't exist"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 220
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "MySQL database '{database}' doesn't exist"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 92
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: MySQL table 'Orders' doesn't exist
meaning: >-
  The name is not in MySQL's `information_schema` as the source's user sees it. Objects on which
  that user has no privilege are hidden there.
trigger: Validating `database.name` (each entry of a comma-separated list) or the upstream table.
situations:
  - The spelling or letter case differs; on Linux, MySQL names are case-sensitive by default.
  - The user's grants cover another database.
solutions:
  - risk: read-only
    text: List what the source's user can see.
    command: >-
      SELECT table_schema, table_name FROM information_schema.tables WHERE table_type = 'BASE
      TABLE';
    runs_on: the upstream MySQL
  - risk: changes-cluster
    text: >-
      Retry with the name as MySQL spells it, or grant `SELECT` on the database if the source's user
      cannot see it.
related:
  - {id: cdc-database-name-differs-from-source, relation: similar}
provenance: {origin: model-written, verified: true}
