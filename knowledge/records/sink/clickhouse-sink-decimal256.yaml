id: clickhouse-sink-decimal256
area: sink
severity: error
family: unsupported-operation
tags: [sink, clickhouse, data-type]
messages:
  - template: RW don't support Decimal256
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 711
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: ClickHouse error: RW don't support Decimal256
meaning: >-
  The ClickHouse table has a decimal column with more than 38 digits of precision. In v3.0.3 the
  writer inspects every column of the table, including those that the sink does not fill. `CREATE
  SINK` does not check this, so the sink can exist and never write.
trigger: The ClickHouse writer starts and reads the table's column types.
situations:
  - The table has a `Decimal256` or `Decimal(76, S)` column, perhaps filled by another system.
solutions:
  - risk: read-only
    text: Find the wide columns.
    command: >-
      SELECT name, type FROM system.columns WHERE table = '<target_table>' AND type LIKE
      '%Decimal%';
    runs_on: the target ClickHouse
  - risk: destructive
    text: >-
      Drop the sink and create it against a table whose decimals are at most `Decimal(38, S)`;
      `clickhouse.table` cannot be altered. A ClickHouse materialized view can copy the rows on.
    loses: The changes queued in the dropped sink.
related:
  - {id: clickhouse-sink-column-type-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
