id: mongodb-sink-write-errors
area: sink
severity: error
family: external-system
tags: [sink, mongodb]
messages:
  - template: 'bulk write respond with write errors: {errors}'
    sites:
      - path: src/connector/src/sink/mongodb.rs
        line: 94
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'bulk write write errors'
    sites:
      - path: src/connector/src/sink/mongodb.rs
        line: 89
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=214 error=Executor error: Sink error: Mongodb error: bulk write respond with write errors: [Document({"index": Int32(0), "code": Int32(11000)})]
meaning: >-
  MongoDB accepted the sink's request but refused a document in it. The batch may be partly written.
  The bare `bulk write write errors` differs: the reply marked the whole command as failed, and no
  detail is printed.
trigger: >-
  The reply to an `insert`, `update` or `delete` command reports a failure.
situations:
  - >-
    Code 11000: a unique index is violated, for example when an append-only sink with an `_id`
    column replays rows after a recovery.
  - >-
    Code 121: the collection's validator rejects the document.
solutions:
  - risk: read-only
    text: Read `code` and `errmsg` if the message has them, then list the collection's indexes.
    command: >-
      db.<collection>.getIndexes()
    runs_on: the target MongoDB
  - risk: changes-cluster
    text: >-
      If a validator rejects rows that are right, relax its rules; the sink sends the batch again.
  - risk: destructive
    text: >-
      For duplicate `_id` values, replace the sink with one that has `type = 'upsert'` and
      `primary_key = '_id'`.
    loses: >-
      The old sink's undelivered changes.
related:
  - {id: sink-retrying-after-error, relation: causes}
  - {id: jdbc-sink-duplicate-key, relation: similar}
provenance: {origin: model-written, verified: true}
