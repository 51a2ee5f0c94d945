id: alter-column-wrong-object
area: ddl
severity: error
family: unsupported-operation
tags: [ddl, schema-change, webhook]
messages:
  - template: '"{name}" is not a table or cannot be altered'
    sites:
      - path: src/frontend/src/handler/alter_table_column.rs
        line: 339
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Adding/dropping a column of a table with webhook has not been implemented.
    sites:
      - path: src/frontend/src/handler/alter_table_column.rs
        line: 135
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: "daily_totals" is not a table or cannot be altered
meaning: >-
  The statement needs an ordinary table, and this relation is not one. Materialized views and
  indexes take their columns and rows from their definitions, and a webhook table's columns are
  fixed at creation.
trigger: >-
  `ALTER TABLE` or `CREATE SINK ... INTO` names a materialized view or index, or a column change
  names a webhook table.
situations:
  - A migration tool treats every relation as a table.
solutions:
  - risk: read-only
    text: See what the relation is.
    command: SELECT relation_type, definition FROM rw_catalog.rw_relations WHERE name = '<name>';
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For other columns, create a materialized view under a new name; over a webhook table, let it
      extract them from the payload. For a sink, create a table as its target.
related:
  - {id: alter-materialized-view-query, relation: similar}
  - {id: add-column-restricted, relation: similar}
provenance: {origin: model-written, verified: true}
