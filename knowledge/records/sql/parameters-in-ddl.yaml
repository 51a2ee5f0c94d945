id: parameters-in-ddl
area: sql
severity: error
family: unsupported-operation
tags: [ddl, session]
messages:
  - template: CREATE VIEW with parameters
    sites:
      - path: src/frontend/src/handler/extended_handle.rs
        line: 131
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: CREATE TABLE AS SELECT with parameters
    sites:
      - path: src/frontend/src/handler/extended_handle.rs
        line: 139
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: CREATE SINK AS SELECT with parameters
    sites:
      - path: src/frontend/src/handler/extended_handle.rs
        line: 148
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to prepare the statement
  Caused by:
    Feature is not yet implemented: CREATE SINK AS SELECT with parameters
meaning: The query inside this `CREATE` has placeholders, which this kind of statement cannot bind.
trigger: A driver prepares `CREATE VIEW`, `CREATE TABLE AS` or `CREATE SINK` with `$1` in its query.
situations:
  - Deployment code passes a tenant id or date as a bound value.
solutions:
  - risk: read-only
    text: >-
      Put the values into the text with the driver's own literal quoting, such as psycopg's
      `sql.Literal`.
  - risk: changes-cluster
    text: >-
      Or create the table empty and fill it with `INSERT ... SELECT`, which does take parameters.
    when: {says: [CREATE TABLE AS SELECT with]}
related:
  - {id: parameter-type-not-inferred, relation: similar}
provenance: {origin: model-written, verified: true}
