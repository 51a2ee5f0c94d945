id: sink-coordinated-singleton-input
area: sink
severity: error
family: unsupported-operation
tags: [sink, iceberg, deltalake]
messages:
  - template: sink needs coordination and should not have singleton input
    sites:
      - path: src/connector/src/sink/coordinate.rs
        line: 63
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR reset log reader stream successfully after sink error error="sink needs coordination and should not have singleton input" sink_id=58
meaning: >-
  The sink can never start, because its query runs as one undistributed task. Sinks that commit
  through the meta node, such as Iceberg and Delta Lake, need hash-distributed input. `CREATE SINK`
  can still succeed, and then nothing is delivered.
trigger: The writer of a coordinated sink starts in a singleton fragment.
situations:
  - The query is an aggregate without `GROUP BY`, or ends in a global `ORDER BY ... LIMIT`.
solutions:
  - risk: read-only
    text: Confirm that the fragment with the sink is single.
    command: EXPLAIN (DISTSQL) CREATE SINK <rest_of_statement>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Send the query into an ordinary table with `CREATE SINK ... INTO`, and create the external
      sink from that table. The table's key must be unique per result row; a constant column suits
      only a one-row result.
  - risk: destructive
    text: Remove the stuck sink.
    command: DROP SINK <sink_name>;
    runs_on: RisingWave
    loses: Its definition and the undelivered rows in its log store.
known_bugs:
  - {issue: 26773}
  - {issue: 26854}
related:
  - {id: sink-retrying-after-error, relation: causes}
provenance: {origin: model-written, verified: true}
