id: sink-upsert-stream-cannot-retract
area: sink
severity: error
family: invalid-statement
tags: [sink, planner, iceberg]
messages:
  - template: The sink of upsert stream cannot be retract. Please create a materialized view or sink-into-table with this query before sinking it.
    sites:
      - path: src/frontend/src/optimizer/plan_node/stream_sink.rs
        line: 718
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Invalid input syntax: The sink of upsert stream cannot be retract. Please create a materialized view or sink-into-table with this query before sinking it.
meaning: >-
  The sink needs the old value of every changed row, and its input carries only new values. Debezium
  output needs them, and an Iceberg sink with `type = 'upsert'` can too.
trigger: >-
  `CREATE SINK` of type `retract`, `debezium` or Iceberg `upsert` straight over an upsert stream.
situations:
  - An Iceberg sink reads directly from a `FORMAT UPSERT` source.
solutions:
  - risk: changes-cluster
    text: Store the rows first; the view looks up each old value as it applies a change.
    command: CREATE MATERIALIZED VIEW <new_view> AS <sink_query>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Create the sink `FROM` the materialized view, with the options you had.
related:
  - {id: sink-upsert-stream-key-not-subset, relation: similar}
provenance: {origin: model-written, verified: true}
