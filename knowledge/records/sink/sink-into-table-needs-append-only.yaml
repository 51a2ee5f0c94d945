id: sink-into-table-needs-append-only
area: sink
severity: error
family: invalid-statement
tags: [sink, planner, ddl]
messages:
  - template: Only append-only sinks can sink to a table without primary keys. please try to add type = 'append-only' in the with option. e.g. create sink s into t as select * from t1 with (type = 'append-only')
    sites:
      - path: src/frontend/src/optimizer/plan_node/stream_sink.rs
        line: 325
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Only append-only sinks can sink to a append only table. please try to add type = 'append-only' in the with option. e.g. create sink s into t as select * from t1 with (type = 'append-only')
    sites:
      - path: src/frontend/src/optimizer/plan_node/stream_sink.rs
        line: 331
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Only append-only sinks can sink to a table without primary keys.'
    sites:
      - path: src/frontend/src/handler/create_sink.rs
        line: 289
        commit: 0d15632ac8d18fbd323982b53bc2d508dc7e148a
        release: v2.0.1
example: |
  Bind error: Only append-only sinks can sink to a table without primary keys. please try to add type = 'append-only' in the with option. e.g. create sink s into t as select * from t1 with (type = 'append-only')
meaning: >-
  The target table cannot apply the updates and deletes that this sink would send. It either has no
  declared primary key to find rows by, or is `APPEND ONLY`.
trigger: >-
  `CREATE SINK ... INTO` such a table from a query that can change rows, or with `type = 'upsert'`.
situations:
  - The target was made by `CREATE TABLE ... AS`, or simply without a key.
solutions:
  - risk: read-only
    text: Look at the target's key and whether it is append-only.
    command: SHOW CREATE TABLE <target_table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      To keep it in step with the query, sink into a new table that has a primary key and is not
      append-only.
  - risk: destructive
    text: >-
      If inserts are enough, add `WITH (type = 'append-only', force_append_only = 'true')`.
    loses: >-
      Upstream deletes are discarded, so removed rows stay in the table, and updates arrive as
      inserts.
related:
  - {id: sink-cannot-be-append-only, relation: similar}
  - {id: sink-into-table-key-not-selected, relation: similar}
provenance: {origin: model-written, verified: true}
