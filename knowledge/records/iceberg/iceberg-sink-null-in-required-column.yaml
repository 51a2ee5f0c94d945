id: iceberg-sink-null-in-required-column
area: iceberg
severity: error
family: bad-data
tags: [iceberg, sink]
messages:
  - template: Column '{column}' is declared as non-nullable but contains null values
    third_party: Apache Arrow
    sites:
      - path: src/connector/src/sink/iceberg/writer.rs
        line: 685
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: Iceberg error: Invalid argument error: Column 'customer_id' is declared as non-nullable but contains null values
meaning: >-
  A NULL was about to be written to a column that the target's schema requires. The sink's write
  fails on that row.
trigger: Rows are converted to an Arrow batch with the target table's schema.
situations:
  - >-
    The table was created elsewhere with `NOT NULL`, and an outer join or missing field yields NULL.
solutions:
  - risk: read-only
    text: Count the rows concerned.
    command: SELECT count(*) FROM <sink_input> WHERE <column> IS NULL;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Create a sink that gives the column a fallback with `coalesce`. On an append-only table, its
      backfill repeats rows that were already written.
  - risk: changes-cluster
    text: >-
      Or make the column optional. On Iceberg this changes the table's schema id, so first make sure
      that the sink has no commit pending.
    command: ALTER TABLE <iceberg_table> ALTER COLUMN <column> DROP NOT NULL;
    runs_on: Spark
  - risk: destructive
    text: If a new sink has taken over, drop the stuck one.
    command: DROP SINK <sink_name>;
    runs_on: RisingWave
    loses: Everything queued behind the NULL, including deletes that a backfill does not replay.
related:
  - {id: iceberg-table-evolved-outside, relation: similar}
provenance: {origin: model-written, verified: true}
