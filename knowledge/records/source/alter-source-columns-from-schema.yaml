id: alter-source-columns-from-schema
area: source
severity: error
family: unsupported-operation
tags: [source, ddl, schema-change, schema-registry]
messages:
  - template: alter source with schema registry
    sites:
      - path: src/frontend/src/handler/alter_source_column.rs
        line: 68
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/handler/alter_source_column.rs
        line: 75
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by:
    Not supported: alter source with schema registry
meaning: >-
  This source's columns come from an external schema, so one cannot be added by hand. That holds for
  Avro and Protobuf sources, and for JSON with a registry.
trigger: '`ALTER SOURCE ... ADD COLUMN` on such a source.'
situations:
  - The producer added a field, and it has not appeared in RisingWave.
solutions:
  - risk: changes-cluster
    text: Register the new schema version, or replace the descriptor file.
  - risk: changes-cluster
    text: >-
      Have the source load the new schema. This is refused if that schema drops or retypes a column.
    command: ALTER SOURCE <source_name> REFRESH SCHEMA;
    runs_on: RisingWave
related:
  - {id: alter-source-would-drop-columns, relation: similar}
references:
  - title: Modify source or table schemas
    url: https://docs.risingwave.com/ingestion/modify-source-or-table-schemas
provenance: {origin: model-written, verified: true}
