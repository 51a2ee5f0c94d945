id: cdc-database-name-differs-from-source
area: cdc
severity: error
family: invalid-statement
tags: [cdc, mysql, sql-server, ddl]
messages:
  - template: >-
      The database name `{database}` in the FROM clause is not included in the database name
      `{source_databases}` in source definition
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1023
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      The database name '{database}' in FROM clause does not match the database name
      '{source_database}' specified in source definition. You can either use 'schema.table' format
      (recommended) or ensure the database name matches.
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1062
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: The database name `billing` in the FROM clause is not included in the database name `shop` in source definition
meaning: >-
  The statement names a database that is not in the source's `database.name`. The comparison is
  exact, capitals included.
trigger: The prefix in `TABLE '...'` differs from the source's databases.
situations:
  - One source is being reused for a second database on the same server.
solutions:
  - risk: read-only
    text: See what the source covers.
    command: SHOW CREATE SOURCE <source_name>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Correct the prefix, or create a source for that database. A new MySQL source can list several:
      `database.name = 'shop,billing'`.
provenance: {origin: model-written, verified: true}
