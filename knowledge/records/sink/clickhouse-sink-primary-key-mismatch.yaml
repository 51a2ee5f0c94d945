id: clickhouse-sink-primary-key-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink, clickhouse]
messages:
  - template: Clicklhouse and RisingWave pk is not match
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 446
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: ClickHouse error: Clicklhouse and RisingWave pk is not match
meaning: >-
  The sink's `primary_key` and the ClickHouse table's primary key are different sets of columns.
  Without a `PRIMARY KEY` clause, ClickHouse takes the whole `ORDER BY` as the key.
trigger: An upsert sink to ClickHouse is validated, after its engine and columns have passed.
situations:
  - The table is ordered by a date and an id, and the sink names only the id.
solutions:
  - risk: read-only
    text: List the columns of the table's key.
    command: >-
      SELECT name FROM system.columns WHERE table = '<target_table>' AND is_in_primary_key = 1;
    runs_on: the target ClickHouse
  - risk: changes-cluster
    text: >-
      Put exactly the ClickHouse key's columns in `primary_key`, provided that together they
      identify a row, and create the sink again.
provenance: {origin: model-written, verified: true}
