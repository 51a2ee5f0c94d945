id: sink-column-missing-in-olap-table
area: sink
severity: error
family: schema-mismatch
tags: [sink, clickhouse, starrocks, doris]
messages:
  - template: The columns of the sink must be equal to or a superset of the target table's columns.
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 413
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/sink/starrocks.rs
        line: 252
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/sink/doris.rs
        line: 166
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Column name don't find in clickhouse, risingwave is {column}
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 419
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Column name don't find in starrocks, risingwave is {column}
    sites:
      - path: src/connector/src/sink/starrocks.rs
        line: 258
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Column name don't find in doris, risingwave is {column}
    sites:
      - path: src/connector/src/sink/doris.rs
        line: 173
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'The nums of the RisingWave column must be greater than/equal to the length of the Clickhouse column'
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 210
        commit: 0bc2da252ca1402ca4c5a25fc34468f3f61bc184
        release: v1.5.0
example: |
  Starrocks error: The columns of the sink must be equal to or a superset of the target table's columns.
meaning: >-
  The sink has a column that the target table, for example in ClickHouse, StarRocks or Doris, lacks.
  The "superset" wording is backwards: it appears when the sink has more columns than the table.
trigger: >-
  `CREATE SINK` counts the target's columns and then looks up each of its own by exact name.
situations:
  - >-
    `FROM` a view sends helper columns that the target never had, or names differ in case.
  - For ClickHouse, the query includes the sign or delete column, which the sink adds itself.
solutions:
  - risk: read-only
    text: Compare the sink's input with the target table.
    command: DESCRIBE <relation>;
    runs_on: RisingWave
  - risk: read-only
    text: Select only the target's columns, with quoted aliases where it uses capitals.
  - risk: changes-cluster
    text: Or add the missing columns to the target.
related:
  - {id: starrocks-doris-sink-column-type-mismatch, relation: same-check}
provenance: {origin: model-written, verified: true}
