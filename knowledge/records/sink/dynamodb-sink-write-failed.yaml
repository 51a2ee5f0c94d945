id: dynamodb-sink-write-failed
area: sink
severity: error
family: external-system
tags: [sink, dynamodb]
messages:
  - template: 'failed to write items to DynamoDB sink'
    sites:
      - path: src/connector/src/sink/dynamodb.rs
        line: 591
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=214 error=Executor error: Sink error: DynamoDB error: failed to write items to DynamoDB sink
meaning: >-
  A whole batch of writes to DynamoDB failed. AWS's reason follows in the message. One invalid item
  is enough to have the batch rejected.
trigger: >-
  The `BatchWriteItem` call returns an error.
situations:
  - >-
    `ValidationException`: a key is NULL or of the wrong type, an item exceeds 400 KB, or
    `dynamodb.max_batch_item_nums` is above 25.
  - >-
    `AccessDeniedException`: the sink's credentials may describe the table but not write to it.
solutions:
  - risk: read-only
    text: >-
      Compare the key's attribute types with the sink's columns. Numbers are sent as `N`; text as
      `S`.
    command: >-
      aws dynamodb describe-table --table-name <target_table> --query Table.AttributeDefinitions
    runs_on: shell
  - risk: changes-cluster
    text: >-
      For a refusal, allow `dynamodb:BatchWriteItem` on the table.
  - risk: destructive
    text: >-
      For invalid rows, replace the sink with one whose query casts or filters them.
    loses: >-
      Changes that the old sink had not delivered, and the rows that you filter out.
related:
  - {id: sink-retrying-after-error, relation: causes}
references:
  - title: 'AWS CLI: batch-write-item'
    url: https://awscli.amazonaws.com/v2/documentation/api/2.14.0/reference/dynamodb/batch-write-item.html
provenance: {origin: model-written, verified: true}
