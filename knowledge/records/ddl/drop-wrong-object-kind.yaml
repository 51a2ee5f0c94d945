id: drop-wrong-object-kind
area: ddl
severity: error
family: invalid-statement
tags: [ddl, catalog]
messages:
  - template: "Use `DROP TABLE` to drop a table."
    sites:
      - path: src/frontend/src/catalog/table_catalog.rs
        line: 395
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Use `DROP MATERIALIZED VIEW` to drop a materialized view."
    sites:
      - path: src/frontend/src/catalog/table_catalog.rs
        line: 392
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Use `DROP INDEX` to drop an index."
    sites:
      - path: src/frontend/src/catalog/table_catalog.rs
        line: 394
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Invalid input syntax: Use `DROP MATERIALIZED VIEW` to drop a materialized view.
meaning: >-
  The name belongs to another kind of object than the statement says. `WAIT` can print the same
  advice for a wrong kind, although nothing needs dropping there.
trigger: A `DROP` or `WAIT` names a table, materialized view or index as another kind of object.
situations:
  - A dbt model changed its materialization, or a tool takes every relation for a table.
  - >-
    `DROP SOURCE` is used on a table that has a connector.
solutions:
  - risk: read-only
    text: Make sure that it is the object you meant. For `WAIT`, just repeat it with the kind shown.
    command: >-
      SELECT name, relation_type, definition FROM rw_catalog.rw_relations WHERE name = '<name>';
    runs_on: RisingWave
  - risk: destructive
    text: If you do want it gone, use the command that the message names.
    loses: The object and the data stored in it.
references:
  - title: "The error as met through dbt"
    url: https://github.com/risingwavelabs/dbt-risingwave/issues/56
provenance: {origin: model-written, verified: true}
