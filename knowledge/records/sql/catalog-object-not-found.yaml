id: catalog-object-not-found
area: sql
severity: error
family: not-found
tags: [catalog, binder]
messages:
  - template: '{object_type} not found: {name}'
    generic: true
    sites:
      - path: src/frontend/src/catalog/mod.rs
        line: 111
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Catalog error
    2: table or source not found: orders_enriched
meaning: >-
  Nothing of that kind was found under that name. After `Catalog error`, the look-up was in
  RisingWave's catalog, where a relation named without a schema is usually sought along
  `search_path`. Without that prefix, the words may be another component's, and these steps may not
  apply.
trigger: >-
  A statement or a new connection names a table, source, schema, database or other object that
  cannot be resolved.
situations:
  - The object is in another schema or database, or was dropped or renamed.
  - >-
    It was created with a quoted mixed-case name, and is now written without quotes and so folded to
    lower case.
  - It is a materialized view that is still backfilling.
solutions:
  - risk: read-only
    text: See where the session is looking.
    command: SELECT current_database(), current_setting('search_path');
    runs_on: RisingWave
    unless: {says: [database not found]}
  - risk: read-only
    text: Search all schemas for a relation, ignoring case, then write it as `schema."Name"`.
    command: >-
      SELECT s.name AS schema_name, r.name, r.relation_type FROM rw_relations r JOIN rw_schemas s ON
      s.id = r.schema_id WHERE r.name ILIKE '<name>';
    runs_on: RisingWave
    unless: {says: [database not found]}
  - risk: read-only
    text: If the object was created a moment ago, check that its job has finished.
    command: SHOW JOBS;
    runs_on: RisingWave
    unless: {says: [database not found]}
  - risk: read-only
    text: >-
      Name the database when connecting. The default one is `dev`, while many clients ask for
      `postgres` or the user's name.
    when: {says: [database not found]}
related:
  - {id: catalog-name-exists, relation: similar}
  - {id: no-schema-selected, relation: similar}
references:
  - title: Identifiers
    url: https://docs.risingwave.com/sql/identifiers
provenance: {origin: model-written, verified: true}
