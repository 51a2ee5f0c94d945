id: source-not-directly-queryable
area: source
severity: error
family: unsupported-operation
tags: [source, batch]
messages:
  - template: Unsupported to query directly from this {connector} source, please create a table or streaming job from it
    sites:
      - path: src/frontend/src/scheduler/plan_fragmenter.rs
        line: 493
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: Scheduler error: Unsupported to query directly from this kinesis source, please create a table or streaming job from it
meaning: >-
  A source stores no rows, and this connector cannot be scanned by a one-off query. In v3.0, Kafka
  and S3 are among those that can.
trigger: A `SELECT` reads straight from a source such as Kinesis, Pulsar, NATS, MQTT or Pub/Sub.
situations:
  - Checking a new source with `SELECT * ... LIMIT 10`.
solutions:
  - risk: changes-cluster
    text: Store the rows and query the result.
    command: CREATE MATERIALIZED VIEW <view> AS SELECT * FROM <source_name>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Or define the connector with `CREATE TABLE`. On Pub/Sub, give each consumer its own
      subscription, as two readers of one split its messages between them.
provenance: {origin: model-written, verified: true}
