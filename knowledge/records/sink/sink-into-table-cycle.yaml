id: sink-into-table-cycle
area: sink
severity: error
family: conflict
tags: [sink, ddl]
messages:
  - template: Creating such a sink will result in circular dependency.
    sites:
      - path: src/meta/src/controller/streaming_job.rs
        line: 399
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  gRPC request to meta service failed: Internal error: Creating such a sink will result in circular dependency.
meaning: >-
  The sink would write into a table that its own query depends on. The meta node follows views and
  other sinks into tables, so the loop may be several steps long.
trigger: >-
  `CREATE SINK ... INTO` a table that is upstream of the sink.
situations:
  - A table is enriched by joining it with something else and writing the result back.
solutions:
  - risk: read-only
    text: See which sinks already write into tables.
    command: >-
      SELECT name, target_table_name, definition FROM rw_catalog.rw_sinks WHERE target_table_name IS
      NOT NULL;
    runs_on: RisingWave
    since: v3.0.0
  - risk: read-only
    text: See which sinks already write into tables.
    command: SELECT name, definition FROM rw_catalog.rw_sinks WHERE definition ILIKE '% INTO %';
    runs_on: RisingWave
    before: v3.0.0
  - risk: changes-cluster
    text: >-
      Write the result to a second table, or make it a materialized view, and have readers use that.
provenance: {origin: model-written, verified: true}
