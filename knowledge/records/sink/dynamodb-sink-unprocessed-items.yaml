id: dynamodb-sink-unprocessed-items
area: sink
severity: error
family: resource-limit
tags: [sink, dynamodb]
messages:
  - template: 'failed to write {count} unprocessed items to DynamoDB sink after {retries} retries'
    sites:
      - path: src/connector/src/sink/dynamodb.rs
        line: 583
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'retrying DynamoDB batch write'
    sites:
      - path: src/connector/src/sink/dynamodb.rs
        line: 608
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=214 error=Executor error: Sink error: DynamoDB error: failed to write 11 unprocessed items to DynamoDB sink after 3 retries
meaning: >-
  DynamoDB wrote only part of a batch, usually because it is throttling. The sink resends the rest,
  3 times by default, and fails if some are still left. The `retrying` line alone is only a warning.
trigger: >-
  A `BatchWriteItem` reply hands items back as unprocessed.
situations:
  - >-
    A new sink's backfill exceeds the write capacity of the table or of a global secondary index.
  - >-
    Most rows share one partition key.
solutions:
  - risk: read-only
    text: >-
      Check `WriteThrottleEvents` for the table and its indexes in CloudWatch.
  - risk: changes-cluster
    text: >-
      Raise the write capacity, or switch the table to on-demand.
  - risk: changes-cluster
    text: >-
      When you create a DynamoDB sink, lower `dynamodb.max_future_send_nums` (the concurrency limit,
      256 by default) and raise `dynamodb.batch_write_retry_times`.
related:
  - {id: dynamodb-sink-write-failed, relation: same-check}
  - {id: sink-retrying-after-error, relation: causes}
provenance: {origin: model-written, verified: true}
