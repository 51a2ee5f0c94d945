id: iceberg-partition-by-invalid
area: iceberg
severity: error
family: configuration
tags: [iceberg, sink, config]
messages:
  - template: 'Partition source column does not exist in schema: {column}'
    sites:
      - path: src/connector/src/sink/iceberg/create_table.rs
        line: 166
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'The `n` must be set with `bucket` and `truncate`'
    sites:
      - path: src/connector/src/sink/iceberg/create_table.rs
        line: 410
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'invalid transform function {transform}'
    sites:
      - path: src/connector/src/sink/iceberg/create_table.rs
        line: 417
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Invalid partition fields: {fields}\nHINT: Supported formats are column, transform(column), transform(n,column), transform(n, column)"
    sites:
      - path: src/connector/src/sink/iceberg/create_table.rs
        line: 394
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: Partition source column does not exist in schema: bucket
meaning: >-
  `partition_by` could not be turned into an Iceberg partition spec. A transform that is written
  wrongly may be read as a column name, which is why `bucket` or `truncate` can be reported as a
  missing column.
trigger: >-
  RisingWave parses the option to create the Iceberg table.
situations:
  - >-
    The arguments are in Trino's order, `bucket(id, 16)`.
  - >-
    The column is not in the sink's output, or differs in letter case.
solutions:
  - risk: read-only
    text: >-
      In `bucket` and `truncate`, write the number first, with no space after the opening
      parenthesis: `bucket(16, id)`.
  - risk: read-only
    text: >-
      Use the names of the sink's output columns, with `year`, `month`, `day`, `hour`, `bucket` or
      `truncate`.
example_fix:
  before: >-
    partition_by = 'bucket(id, 16)'
  after: >-
    partition_by = 'bucket(16, id)'
related:
  - {id: iceberg-engine-partition-not-key-prefix, relation: similar}
provenance: {origin: model-written, verified: true}
