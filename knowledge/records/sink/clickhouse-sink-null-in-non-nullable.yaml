id: clickhouse-sink-null-in-non-nullable
area: sink
severity: error
family: bad-data
tags: [sink, clickhouse]
messages:
  - template: Cannot insert null value into non-nullable ClickHouse column
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 948
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: clickhouse column can not insert null
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 926
        commit: b6524f9d6ad9156d54afb47194bfd7d59353e153
        release: v2.4.0
example: |
  Sink error: ClickHouse error: Cannot insert null value into non-nullable ClickHouse column
meaning: >-
  A row has NULL in a column that ClickHouse did not declare `Nullable`. The writer refuses it
  itself, so a ClickHouse `DEFAULT` does not apply, and it does not name the column.
trigger: Such a row reaches the writer.
situations:
  - The table was created with plain types, which in ClickHouse exclude NULL.
  - An outer join or a missing JSON field produced the NULL.
solutions:
  - risk: read-only
    text: List the strict columns, then test each with `IS NULL` in the sink's input.
    command: >-
      SELECT name FROM system.columns WHERE table = '<target_table>' AND type NOT LIKE '%Nullable%';
    runs_on: the target ClickHouse
  - risk: changes-cluster
    text: >-
      Make the column nullable, unless it is a key or an array; the writer rereads types when it
      retries.
    command: ALTER TABLE <target_table> MODIFY COLUMN <column> Nullable(<column_type>);
    runs_on: the target ClickHouse
prevention:
  - Wrap columns that must stay strict in `coalesce` in the sink's query.
related:
  - {id: sink-retrying-after-error, relation: causes}
provenance: {origin: model-written, verified: true}
