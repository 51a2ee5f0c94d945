id: replace-or-temporary-unsupported
area: ddl
severity: error
family: unsupported-operation
tags: [ddl, udf]
messages:
  - template: CREATE OR REPLACE FUNCTION
    generic: true
    sites:
      - path: src/frontend/src/handler/create_function.rs
        line: 38
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: CREATE OR REPLACE TABLE
    generic: true
    sites:
      - path: src/frontend/src/handler/mod.rs
        line: 412
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: CREATE TEMPORARY TABLE
    generic: true
    sites:
      - path: src/frontend/src/handler/mod.rs
        line: 415
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Feature is not yet implemented: CREATE OR REPLACE FUNCTION
meaning: >-
  RisingWave parses this modifier but does not implement it. The statement is refused whether or not
  the table or function already exists.
trigger: A `CREATE TABLE` or `CREATE FUNCTION` has `OR REPLACE` or `TEMPORARY`.
situations:
  - A migration script or a BI tool written for another database.
solutions:
  - risk: read-only
    text: In place of a temporary table, use a `WITH` query.
    when: {says: [TEMPORARY]}
  - risk: changes-cluster
    text: >-
      Leave the modifier out. Use `IF NOT EXISTS` for a table in a repeatable script, and a new name
      for a changed function.
related:
  - {id: alter-materialized-view-query, relation: similar}
provenance: {origin: model-written, verified: true}
