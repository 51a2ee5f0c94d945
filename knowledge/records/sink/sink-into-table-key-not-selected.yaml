id: sink-into-table-key-not-selected
area: sink
severity: error
family: invalid-statement
tags: [sink, planner]
messages:
  - template: When using non append only sink into table, the primary key of the table must be included in the sink result.
    sites:
      - path: src/frontend/src/optimizer/plan_node/stream_sink.rs
        line: 343
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Invalid input syntax: When using non append only sink into table, the primary key of the table must be included in the sink result.
meaning: >-
  The sink does not fill every primary key column of its target table. Without the whole key, an
  update or delete could not be matched to a row.
trigger: >-
  `CREATE SINK ... INTO` with a changing query whose columns cover only part of the key.
situations:
  - The column list after the table's name leaves out a key column.
  - Without a list, columns are matched by position, and the query stops short of the key.
solutions:
  - risk: read-only
    text: Find the key columns of the target.
    command: DESCRIBE <target_table>;
    runs_on: RisingWave
  - risk: read-only
    text: Select every key column and name them in the list, as in `INTO t (id, region, total)`.
related:
  - {id: sink-into-table-column-type-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
