id: no-schema-selected
area: sql
severity: error
family: not-found
tags: [catalog, session]
messages:
  - template: no schema has been selected to create in
    sites:
      - path: src/frontend/src/catalog/root_catalog.rs
        line: 684
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  QueryError: Catalog error: first valid schema not found: no schema has been selected to create in
meaning: >-
  None of the schemas on the session's `search_path` exists in this database. An unqualified new
  object therefore has no place to go.
trigger: >-
  A statement that needs a default schema, typically an unqualified `CREATE`, runs with an empty
  `search_path` or one that lists only missing schemas.
situations:
  - >-
    `pg_dump`, or a script made by it, clears `search_path` near its start.
  - The `public` schema was dropped, or the path names a schema of another database.
solutions:
  - risk: read-only
    text: Compare the path with the schemas that exist.
    command: SHOW search_path; SHOW SCHEMAS;
    runs_on: RisingWave
  - risk: read-only
    text: Point the session at an existing schema, or qualify the new object's name.
    command: SET search_path TO public;
    runs_on: RisingWave
  - risk: read-only
    text: If `pg_dump` raised this, export the definitions from the catalog instead.
    command: SELECT name, definition FROM rw_relations;
    runs_on: RisingWave
known_bugs:
  - {issue: 11470}
provenance: {origin: model-written, verified: true}
