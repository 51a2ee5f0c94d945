id: version-column-invalid
area: ddl
severity: error
family: invalid-statement
tags: [ddl]
messages:
  - template: Version column {column} must be of a comparable data type
    sites:
      - path: src/frontend/src/optimizer/mod.rs
        line: 1278
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Version column {column} not found
    sites:
      - path: src/frontend/src/optimizer/mod.rs
        line: 1290
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: The with version column syntax cannot be used with the ignore behavior of on conflict
    sites:
      - path: src/frontend/src/optimizer/mod.rs
        line: 982
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: Version column meta must be of a comparable data type
meaning: >-
  The table's `WITH VERSION COLUMN` clause cannot be used as written. The version decides whether a
  new row replaces the old one with the same key, so it must be an existing, orderable column on a
  table that allows replacing.
trigger: >-
  The column is missing, is `jsonb`, `bytea`, boolean, an array or a struct, or conflicts are set to
  be ignored.
situations:
  - The version is a field inside a JSON column.
  - >-
    The table has `ON CONFLICT DO NOTHING`.
solutions:
  - risk: read-only
    text: Name a top-level timestamp or integer column.
    unless: {says: [ignore behavior]}
  - risk: read-only
    text: >-
      On a table without `APPEND ONLY`, pair the clause with `ON CONFLICT DO UPDATE FULL` or `DO
      UPDATE IF NOT NULL`. Leave the clause out if the first row should always win.
    when: {says: [ignore behavior]}
related:
  - {id: append-only-table-conflicting-clause, relation: similar}
provenance: {origin: model-written, verified: true}
