id: clickhouse-sink-column-type-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink, clickhouse, data-type]
messages:
  - template: 'Column type mismatch for column {column}: RisingWave type is {sink_type}, ClickHouse type is {table_type}'
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 521
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Column type can not match name is {column}, risingwave is {sink_type} and clickhouse is {table_type}
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 516
        commit: b6524f9d6ad9156d54afb47194bfd7d59353e153
        release: v2.4.0
example: |
  ClickHouse error: Column type mismatch for column "day": RisingWave type is Date, ClickHouse type is "Date"
meaning: >-
  A sink column's type is not the one that its ClickHouse column calls for. For example, `date`
  needs `Date32`, `timestamptz` needs `DateTime64`, and integers need the same number of bits.
trigger: >-
  `CREATE SINK` compares each column with ClickHouse's `system.columns`.
situations:
  - The table uses plain `Date`, `DateTime`, `UUID` or an 8-bit integer.
  - A `jsonb` column is aimed at `String`.
solutions:
  - risk: read-only
    text: >-
      If RisingWave has a matching type, cast in the query, as in `payload::varchar` or
      `qty::bigint`.
  - risk: changes-cluster
    text: >-
      Where no cast fits, widen the ClickHouse column to a supported type, such as `Date` to
      `Date32` or `DateTime` to `DateTime64`; a key column needs a new table.
    command: ALTER TABLE <target_table> MODIFY COLUMN <column> <wider_type>;
    runs_on: the target ClickHouse
references:
  - title: Sink to ClickHouse
    url: https://docs.risingwave.com/integrations/destinations/clickhouse
provenance: {origin: model-written, verified: true}
