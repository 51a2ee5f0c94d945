id: protobuf-field-not-in-schema
area: source
severity: warning
family: schema-mismatch
tags: [protobuf, parser, schema-change]
messages:
  - template: protobuf schema don't have field {field}
    sites:
      - path: src/connector/codec/src/decoder/protobuf/mod.rs
        line: 52
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_codec::decoder::protobuf: protobuf schema don't have field discount suppressed_count=120
meaning: >-
  The source has a column for which the loaded Protobuf message type has no field. An ordinary
  column then usually reads as NULL.
trigger: A column is looked up by name in a schema that has changed.
situations:
  - A field was renamed or removed in the registry or the descriptor file.
  - >-
    For `_row_id`, the likely cause is a reported bug in querying a source directly.
solutions:
  - risk: read-only
    text: Compare the source's columns with the current message definition.
    command: DESCRIBE <source_name>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Put the field back under its old name in the schema, or create a new source from the new one.
      For `_row_id`, upgrade.
known_bugs:
  - {issue: 11141}
related:
  - {id: source-column-padded-null, relation: causes}
provenance: {origin: model-written, verified: true}
