id: drop-current-database
area: ddl
severity: error
family: invalid-statement
tags: [ddl, session]
messages:
  - template: "cannot drop the currently open database"
    sites:
      - path: src/frontend/src/handler/drop_database.rs
        line: 34
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Permission denied: cannot drop the currently open database
meaning: >-
  A session cannot drop the database that it is connected to. This holds for superusers too.
trigger: >-
  `DROP DATABASE` names the session's own database.
situations:
  - >-
    A reset script connects to `dev` and tries to recreate `dev`.
solutions:
  - risk: read-only
    text: >-
      Pick another database from `SHOW DATABASES` and connect to it, with `\c <other>` in psql.
  - risk: destructive
    text: >-
      Issue `DROP DATABASE` from a session in another database. It cascades without being asked, but
      can be refused, for example over Iceberg-engine tables or jobs still being created.
    loses: >-
      Every schema, table, view, source and sink in the dropped database.
provenance: {origin: model-written, verified: true}
