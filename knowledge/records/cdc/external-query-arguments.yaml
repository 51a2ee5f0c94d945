id: external-query-arguments
area: cdc
severity: error
family: invalid-statement
tags: [cdc, postgres, mysql, binder]
messages:
  - template: >-
      postgres_query function and mysql_query function accept either 2 arguments: (cdc_source_name
      varchar, query varchar) or 6 arguments: (hostname varchar, port varchar, username varchar,
      password varchar, database_name varchar, query varchar)
    sites:
      - path: src/frontend/src/expr/table_function.rs
        line: 360
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      TVF function only accepts `mysql-cdc` and `postgres-cdc` source. Expected: {expected}, but
      got: {connector}
    sites:
      - path: src/frontend/src/expr/table_function.rs
        line: 326
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Bind error: TVF function only accepts `mysql-cdc` and `postgres-cdc` source. Expected: postgres-cdc, but got: mysql-cdc
meaning: >-
  The call does not tell RisingWave how to reach a database of the right kind. `postgres_query` can
  borrow the connection of a `postgres-cdc` source, and `mysql_query` that of a `mysql-cdc` one.
trigger: Either function gets the wrong number of arguments, or a source with another connector.
situations:
  - The database name was left out of the long form, or one connection URL was passed.
solutions:
  - risk: read-only
    text: Name a matching source as a string.
    command: SELECT * FROM postgres_query('<cdc_source>', 'SELECT 1 AS one');
    runs_on: RisingWave
  - risk: read-only
    text: Or pass all six values as strings, the port too.
    command: >-
      SELECT * FROM mysql_query('<mysql_host>', '3306', '<mysql_user>', '<mysql_password>',
      '<mysql_database>', 'SELECT 1');
    runs_on: RisingWave
provenance: {origin: model-written, verified: true}
