id: starrocks-doris-sink-upsert-table-model
area: sink
severity: error
family: configuration
tags: [sink, starrocks, doris]
messages:
  - template: If you want to use upsert, please set the keysType of starrocks to PRIMARY_KEY
    sites:
      - path: src/connector/src/sink/starrocks.rs
        line: 366
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: If you want to use upsert, please set the keysType of doris to UNIQUE_KEYS
    sites:
      - path: src/connector/src/sink/doris.rs
        line: 263
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: config error: If you want to use upsert, please set the keysType of starrocks to PRIMARY_KEY
meaning: >-
  The target table's model cannot take the sink's updates and deletes. StarRocks needs a Primary Key
  table, and Doris a Unique Key table.
trigger: Creating an upsert sink on a table of any other model.
situations:
  - The table was created without a key clause, and so has the Duplicate Key model.
  - A StarRocks table uses `UNIQUE KEY`, which is right only for Doris.
solutions:
  - risk: read-only
    text: Check the table's key clause.
    command: SHOW CREATE TABLE <target_table>;
    runs_on: the target StarRocks or Doris
  - risk: changes-cluster
    text: >-
      Create a new table with the required model, keyed on the sink's `primary_key`, and sink into
      that; the model cannot be altered in place.
related:
  - {id: clickhouse-sink-upsert-engine, relation: similar}
provenance: {origin: model-written, verified: true}
