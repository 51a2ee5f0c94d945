id: iceberg-sink-columns-mismatch
area: iceberg
severity: error
family: schema-mismatch
tags: [iceberg, sink]
messages:
  - template: Schema length mismatch, risingwave is {sink_count}, and iceberg is {table_count}
    sites:
      - path: src/connector/src/sink/iceberg/create_table.rs
        line: 370
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Field {column} not found in our schema
    sites:
      - path: src/connector/src/sink/iceberg/create_table.rs
        line: 313
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Schema length not match, ours is {sink_count}, and iceberg is {table_count}
    sites:
      - path: src/connector/src/sink/iceberg/mod.rs
        line: 932
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
  - template: table schema does not match. Column {column} not found in iceberg table
    sites:
      - path: java/connector-node/risingwave-sink-iceberg/src/main/java/com/risingwave/connector/IcebergSinkFactory.java
        line: 131
        commit: c02ae2c68ba0b6fc4e1313f5e816e7defe1d0087
        release: v0.18.0
  - template: table schema does not match
    generic: true
    sites:
      - path: connector_node/risingwave-sink-iceberg/src/main/java/com/risingwave/connector/IcebergSinkFactory.java
        line: 81
        commit: 16afada2a3db007357682d7d83128936c32058c3
example: |
  Sink error: Iceberg error: Schema length mismatch, risingwave is 6, and iceberg is 7
meaning: >-
  The sink and the Iceberg table do not have the same columns. Today's sink must supply every one,
  optional ones too, under exactly the table's names; "our schema" is the sink's.
trigger: >-
  The schemas are compared, at `CREATE SINK` or when the sink starts.
situations:
  - Another engine added a column, and a running sink fails at its next restart.
  - >-
    `create_table_if_not_exists` found an older table of that name and left it unchanged.
solutions:
  - risk: read-only
    text: Compare the table's current schema, from another engine, with the sink's input.
    command: DESCRIBE <sink_input>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Create a sink that selects the same columns in the table's order, with `NULL::<type> AS
      <column>` for those that you lack.
prevention:
  - Add columns on the RisingWave side, to a table whose sink has `auto.schema.change = 'true'`.
related:
  - {id: iceberg-sink-field-type-incompatible, relation: same-check}
  - {id: iceberg-table-evolved-outside, relation: similar}
provenance: {origin: model-written, verified: true}
