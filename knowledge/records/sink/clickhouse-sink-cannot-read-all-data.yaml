id: clickhouse-sink-cannot-read-all-data
area: sink
severity: error
family: schema-mismatch
tags: [sink, clickhouse, data-type]
messages:
  - template: >-
      Cannot read all data. Bytes read: {read}. Bytes expected: {expected}
    third_party: ClickHouse
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 813
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: ClickHouse error: bad response: Code: 33. DB::Exception: Cannot read all data. Bytes read: 12. Bytes expected: 97. (CANNOT_READ_ALL_DATA)
meaning: >-
  ClickHouse reached the end of the inserted data in the middle of a value. Either it expects
  another binary layout than the sink sent, or the request was cut short.
trigger: ClickHouse parses a sink's `RowBinary` insert.
situations:
  - >-
    A column is `FixedString`, which passes the sink's type check as a string but is encoded
    differently.
  - A column was altered while the writer was running, or a proxy closed the long-lived request.
solutions:
  - risk: read-only
    text: >-
      If it happens at every retry, compare the table's types with the sink's, looking for
      `FixedString`.
    command: SELECT name, type FROM system.columns WHERE table = '<target_table>';
    runs_on: the target ClickHouse
  - risk: changes-cluster
    text: Change a `FixedString` column to `String`, unless it is part of the table's key.
  - risk: changes-cluster
    text: If the error is occasional, shorten each insert.
    command: ALTER SINK <sink_name> CONNECTOR WITH (commit_checkpoint_interval = 1);
    runs_on: RisingWave
    since: v2.4.0
related:
  - {id: clickhouse-sink-column-type-mismatch, relation: similar}
references:
  - title: The same error from ClickHouse's Rust client
    url: https://github.com/ClickHouse/clickhouse-rs/issues/266
provenance: {origin: model-written, verified: true}
