id: table-not-refreshable
area: ddl
severity: error
family: unsupported-operation
tags: [ddl, source]
messages:
  - template: >-
      Table '{schema}.{table}' is not refreshable. Only tables created with REFRESHABLE flag support
      manual refresh.
    sites:
      - path: src/frontend/src/handler/refresh.rs
        line: 45
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Table '{table}' is not refreshable. Only tables created with REFRESHABLE flag support refresh.
    sites:
      - path: src/meta/src/stream/refresh_manager.rs
        line: 383
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: Table 'public.rates' is not refreshable. Only tables created with REFRESHABLE flag support manual refresh.
meaning: >-
  `REFRESH TABLE` works only on a table that was set up to be reloaded in full from its connector.
  The usual way to get that flag is the option `refresh_mode = 'FULL_RELOAD'`.
trigger: A refresh is requested for a table created without it.
situations:
  - The table ingests continuously, and a reload was expected to bring it up to date.
  - '`ALTER TABLE ... REFRESH SCHEMA` was meant.'
solutions:
  - risk: read-only
    text: Check the table's options. A streaming table needs no refresh.
    command: SHOW CREATE TABLE <table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For data that is replaced as a whole, create a table with `refresh_mode = 'FULL_RELOAD'` and a
      primary key, on a connector that supports it.
provenance: {origin: model-written, verified: true}
