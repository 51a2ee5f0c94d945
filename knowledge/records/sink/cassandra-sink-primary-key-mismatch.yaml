id: cassandra-sink-primary-key-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink]
messages:
  - template: 'Primary key mismatch. Primary key `{column}` on RisingWave side is not found on Cassandra side'
    sites:
      - path: java/connector-node/risingwave-sink-cassandra/src/main/java/com/risingwave/connector/CassandraUtil.java
        line: 128
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Primary key length mismatch.'
    sites:
      - path: java/connector-node/risingwave-sink-cassandra/src/main/java/com/risingwave/connector/CassandraUtil.java
        line: 116
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: sink cannot pass validation: FAILED_PRECONDITION: Primary key length mismatch.
meaning: >-
  The upsert sink's key differs from the Cassandra table's. Cassandra's key is the partition key
  plus all clustering columns.
trigger: >-
  `CREATE SINK` compares first the number of key columns, then their names.
situations:
  - >-
    Only the partition key is listed in `primary_key`.
solutions:
  - risk: read-only
    text: See which columns are of kind `partition_key` or `clustering`.
    command: >-
      SELECT column_name, kind FROM system_schema.columns WHERE keyspace_name = '<keyspace>' AND
      table_name = '<target_table>';
    runs_on: the target Cassandra
  - risk: read-only
    text: >-
      Name every partition key and clustering column in `primary_key`, separated by commas. Their
      order does not matter.
provenance: {origin: model-written, verified: true}
