id: alter-source-on-table
area: source
severity: error
family: invalid-statement
tags: [source, ddl, schema-change]
messages:
  - template: alter table with connector with ALTER SOURCE statement
    sites:
      - path: src/frontend/src/handler/alter_source_column.rs
        line: 57
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: alter table with connector using ALTER SOURCE statement
    sites:
      - path: src/frontend/src/handler/alter_source_with_sr.rs
        line: 226
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Use `ALTER TABLE` to alter a table with connector.
    sites:
      - path: src/frontend/src/handler/alter_source_props.rs
        line: 150
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by:
    Not supported: alter table with connector with ALTER SOURCE statement
meaning: >-
  The name belongs to a table with a connector. Such a table has a source entry of the same name,
  but is changed as a table.
trigger: >-
  `ALTER SOURCE` with `ADD COLUMN`, `FORMAT ... ENCODE` or `CONNECTOR WITH`, on an object made by
  `CREATE TABLE`.
situations:
  - The name was taken from `rw_sources`, which lists both kinds.
solutions:
  - risk: read-only
    text: "Tell the two apart: a table's entry has an `associated_table_id`."
    command: SELECT name, associated_table_id FROM rw_catalog.rw_sources;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Use `ALTER TABLE` instead, for example with `ADD COLUMN` or `CONNECTOR WITH (...)`, where the
      table's format and connector allow that change.
  - risk: destructive
    text: >-
      To follow a changed Avro or Protobuf schema, use `ALTER TABLE ... REFRESH SCHEMA`.
    loses: >-
      Columns that the new schema lacks, with their stored values.
provenance: {origin: model-written, verified: true}
