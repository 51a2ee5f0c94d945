id: generated-column-blocks-drop
area: ddl
severity: error
family: conflict
tags: [ddl, schema-change]
messages:
  - template: >-
      failed to drop column "{column}" because it's referenced by a generated column "{generated}"
    sites:
      - path: src/frontend/src/handler/alter_table_column.rs
        line: 232
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      failed to refresh schema because some of the columns to drop are referenced by a generated
      column "{generated}"
    sites:
      - path: src/frontend/src/handler/alter_table_with_sr.rs
        line: 86
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    failed to drop column "price" because it's referenced by a generated column "total"
meaning: >-
  A column cannot be removed while a generated column of the same table is computed from it.
  `REFRESH SCHEMA` gives its message whenever the generated expression no longer binds, so an input
  may instead have changed type. The table is unchanged.
trigger: >-
  `DROP COLUMN` names such an input, or `REFRESH SCHEMA` finds it gone or changed upstream.
situations:
  - A producer removed a field from which an event time is derived.
solutions:
  - risk: read-only
    text: Read the generated column's expression, and decide whether it is still needed.
    command: SHOW CREATE TABLE <table>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      If the generated column is no longer needed, drop it first and repeat the change. That can be
      refused, as when a watermark, key or downstream job uses it, or a sink writes into the table.
      A generated column cannot be added back to an existing table.
    command: ALTER TABLE <table> DROP COLUMN <generated>;
    runs_on: RisingWave
    loses: The stored values of the generated column, and of any column that the change removes.
related:
  - {id: drop-column-in-use, relation: similar}
  - {id: add-column-restricted, relation: similar}
provenance: {origin: model-written, verified: true}
