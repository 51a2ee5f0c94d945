id: dml-partial-rollback
area: streaming
severity: error
family: inconsistent-stream
tags: [dml]
messages:
  - template: 'txn_id={txn_id} large transaction tries to rollback, but part of its data has already been sent to the downstream.'
    sites:
      - path: src/stream/src/executor/dml.rs
        line: 317
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_stream::executor::dml: txn_id=8589934601 large transaction tries to rollback, but part of its data has already been sent to the downstream.
meaning: >-
  A large write failed midway, and the rows that it had already written stay. They can also reach
  views and sinks.
trigger: >-
  A statement that outgrew the 32-chunk buffer is rolled back.
situations:
  - >-
    `INSERT ... SELECT` hit a bad value late in its input, or was cancelled.
solutions:
  - risk: read-only
    text: >-
      Compare the table with what the statement should have done, to see how far it got.
  - risk: changes-cluster
    text: >-
      Repeat the statement only for the remaining rows. A plain retry can duplicate rows in a table
      without a primary key, or apply `SET n = n + 1` twice.
provenance: {origin: model-written, verified: true}
