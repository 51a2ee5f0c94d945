id: dynamodb-sink-key-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink, dynamodb]
messages:
  - template: 'DynamoDB table {table} primary key {table_key} must match RisingWave primary key {sink_key}'
    sites:
      - path: src/connector/src/sink/dynamodb.rs
        line: 432
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'table {table} key field {column} not found in schema or not primary key'
    sites:
      - path: src/connector/src/sink/dynamodb.rs
        line: 152
        commit: e8f053e09651e3f956a9944063dccc746794dfe2
        release: v2.3.0
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: DynamoDB error: DynamoDB table orders primary key ["id", "day"] must match RisingWave primary key ["id"]
meaning: >-
  The sink's `primary_key` is not the DynamoDB table's key. It must name the partition key and, if
  there is one, the sort key, in either order.
trigger: >-
  `CREATE SINK` compares the two sets of names, letter case included.
situations:
  - >-
    The sort key is left out of `primary_key`.
  - >-
    The attribute is `userId`, while the unquoted column became `userid`.
solutions:
  - risk: read-only
    text: >-
      Look up the table's key.
    command: >-
      aws dynamodb describe-table --table-name <table> --query Table.KeySchema
    runs_on: shell
  - risk: read-only
    text: >-
      List exactly the table's key attributes in `primary_key`, and give the columns quoted aliases
      where the names have capitals.
related:
  - {id: dynamodb-sink-write-failed, relation: similar}
provenance: {origin: model-written, verified: true}
