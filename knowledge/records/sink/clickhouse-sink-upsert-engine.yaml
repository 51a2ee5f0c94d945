id: clickhouse-sink-upsert-engine
area: sink
severity: error
family: configuration
tags: [sink, clickhouse]
messages:
  - template: If you want to use upsert, please use either `VersionedCollapsingMergeTree`, `CollapsingMergeTree` or the `ReplacingMergeTree` in ClickHouse
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 562
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: To enable upsert with a `ReplacingMergeTree`, you must set a `clickhouse.delete.column` to the UInt8 column in ClickHouse used to signify deletes. See https://clickhouse.com/docs/en/engines/table-engines/mergetree-family/replacingmergetree#is_deleted for more information
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 560
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ClickHouse error: If you want to use upsert, please use either `VersionedCollapsingMergeTree`, `CollapsingMergeTree` or the `ReplacingMergeTree` in ClickHouse
meaning: >-
  The ClickHouse table gives the sink no way to express a delete. The sink marks removed rows
  through a collapsing engine's sign column or a replacing engine's deleted flag.
trigger: Validation of a ClickHouse sink with `type = 'upsert'`.
situations:
  - The table is a plain `MergeTree`.
  - It is a `ReplacingMergeTree`, but `clickhouse.delete.column` is unset.
solutions:
  - risk: read-only
    text: See the engine and its arguments.
    command: SELECT engine_full FROM system.tables WHERE name = '<target_table>';
    runs_on: the target ClickHouse
  - risk: changes-cluster
    text: >-
      Use a table with `ReplacingMergeTree(ver, is_deleted)` and set `clickhouse.delete.column =
      'is_deleted'`, or one with `CollapsingMergeTree(sign)`. Keep the marker column out of the
      sink's query.
prevention:
  - Read such tables with `FINAL`, since old versions remain until parts merge.
related:
  - {id: clickhouse-sink-primary-key-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
