id: cassandra-sink-columns-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink, data-type]
messages:
  - template: 'Name mismatch. Column `{column}` on RisingWave side is not found on Cassandra side.'
    sites:
      - path: java/connector-node/risingwave-sink-cassandra/src/main/java/com/risingwave/connector/CassandraUtil.java
        line: 94
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Data type mismatch for column `{column}`. Cassandra side: `{table_type}`, RisingWave side: `{sink_type}`.'
    sites:
      - path: java/connector-node/risingwave-sink-cassandra/src/main/java/com/risingwave/connector/CassandraUtil.java
        line: 103
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'cassandra does not have a type corresponding to naive timestamp'
    sites:
      - path: java/connector-node/risingwave-sink-cassandra/src/main/java/com/risingwave/connector/CassandraUtil.java
        line: 55
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Don''t match in the number of columns in the table'
    sites:
      - path: java/connector-node/risingwave-sink-cassandra/src/main/java/com/risingwave/connector/CassandraUtil.java
        line: 84
        commit: 96c76cae54de990d310d243018dfd4b054118e3e
        release: v1.8.0
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: sink cannot pass validation: FAILED_PRECONDITION: Don't match in the number of columns in the table
meaning: >-
  The sink's columns do not fit the Cassandra or ScyllaDB table. Names and types must be the same,
  with no widening. If the message is about the number of columns, the two counts differ.
trigger: >-
  `CREATE SINK` reads the table's metadata and compares column by column.
situations:
  - >-
    An `int` is sent to a `bigint` column, or a `varchar` to a `uuid` one.
  - >-
    A `timestamp` is sent, while Cassandra's `timestamp` pairs with `timestamptz`.
  - >-
    In v1.8, the Flink-based HTTP sink had the same wording about the number of columns.
solutions:
  - risk: read-only
    text: Show the table's columns and types.
    command: DESCRIBE TABLE <keyspace>.<target_table>;
    runs_on: the target Cassandra
  - risk: read-only
    text: >-
      Cast and alias each column in the sink's query to match; for a plain timestamp, use `ts AT
      TIME ZONE 'UTC'`.
related:
  - {id: cassandra-sink-primary-key-mismatch, relation: similar}
  - {id: sink-column-missing-in-olap-table, relation: similar}
provenance: {origin: model-written, verified: true}
