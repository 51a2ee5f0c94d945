id: iceberg-sink-field-type-incompatible
area: iceberg
severity: error
family: schema-mismatch
tags: [iceberg, sink, data-type]
messages:
  - template: "field {column}'s type is incompatible RisingWave converted data type: {sink_type} iceberg's data type: {table_type}"
    sites:
      - path: src/connector/src/sink/iceberg/create_table.rs
        line: 356
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Iceberg error: field qty's type is incompatible
  RisingWave converted data type: Int64
  iceberg's data type: Int32
meaning: >-
  A column's type in RisingWave differs from that of the Iceberg column with its name. Both are
  printed as Arrow types. Even an `Int32` column does not match an `Int64` one.
trigger: >-
  A sink checks its columns against the loaded table's schema. In v2.2, `CREATE SOURCE` did too.
situations:
  - Spark's `TIMESTAMP` carries a zone, and the sink's column is a plain `timestamp`.
  - An `integer` feeds a `long`, or the reverse.
solutions:
  - risk: read-only
    text: >-
      Translate the table's type: `Int32` is `integer`, `Int64` `bigint`, `Utf8` `varchar`, and a
      `Timestamp` with a zone `timestamptz`.
  - risk: read-only
    text: >-
      If `CREATE SINK` was refused, cast the column to the table's type in the query; `AT TIME ZONE
      'UTC'` converts between the two kinds of timestamp.
references:
  - title: Iceberg data types
    url: https://docs.risingwave.com/iceberg/data-types
provenance: {origin: model-written, verified: true}
