id: deltalake-sink-schema-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink, deltalake, data-type]
messages:
  - template: "column '{column}' type mismatch: deltalake type is {table_type}, RisingWave type is {sink_type}"
    sites:
      - path: src/connector/src/sink/deltalake.rs
        line: 407
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Columns mismatch. RisingWave schema has {sink_count} fields, DeltaLake schema has {table_count} fields
    sites:
      - path: src/connector/src/sink/deltalake.rs
        line: 390
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: column {column} not found in deltalake table
    sites:
      - path: src/connector/src/sink/deltalake.rs
        line: 398
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Type {type} is not supported for DeltaLake sink.
    sites:
      - path: src/connector/src/sink/deltalake.rs
        line: 331
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: column {column} type is not match, deltalake is {table_type}, rw is{sink_type}
    sites:
      - path: src/connector/src/sink/deltalake.rs
        line: 396
        commit: b6524f9d6ad9156d54afb47194bfd7d59353e153
        release: v2.4.0
example: |
  DeltaLake error: Type Timestamp is not supported for DeltaLake sink.
meaning: >-
  The sink's columns do not map one to one onto the Delta table's. All of the table's columns must
  be supplied, by exact name and with no widening of types.
trigger: >-
  `CREATE SINK` opens the existing table at `location` and compares schemas.
situations:
  - A column is `timestamp`; Delta's timestamp corresponds to `timestamptz`.
  - A column is of a type that the sink does not write, such as `jsonb` or `interval`.
solutions:
  - risk: read-only
    text: Get the table's schema from the engine that made it, such as `DESCRIBE TABLE` in Spark.
  - risk: read-only
    text: >-
      Shape the query to the Delta table: `ts AT TIME ZONE 'UTC'` for timestamps, `::varchar` for
      string columns, and a typed NULL for any that you do not have.
related:
  - {id: iceberg-sink-columns-mismatch, relation: similar}
references:
  - title: Sink to Delta Lake
    url: https://docs.risingwave.com/integrations/destinations/delta-lake
provenance: {origin: model-written, verified: true}
