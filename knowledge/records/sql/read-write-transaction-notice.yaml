id: read-write-transaction-notice
area: sql
severity: warning
family: unsupported-operation
tags: [session, dml]
messages:
  - template: >-
      Read-write transaction is not supported yet. Please specify `READ ONLY` to start a read-only
      transaction.
    sites:
      - path: src/frontend/src/handler/transaction.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  NOTICE:  Read-write transaction is not supported yet. Please specify `READ ONLY` to start a read-only transaction.
meaning: >-
  `BEGIN` was accepted, but no transaction began. Each following statement takes effect by itself,
  and `ROLLBACK` will undo nothing.
trigger: A client sends `BEGIN` or `START TRANSACTION` without `READ ONLY`.
situations:
  - A driver such as psycopg2 opens a transaction implicitly.
  - A migration tool wraps its DDL in one.
solutions:
  - risk: read-only
    text: Turn on autocommit in the client to stop the notice.
  - risk: read-only
    text: >-
      Make multi-statement writes safe to repeat, and after a failure check which statements were
      already applied.
  - risk: read-only
    text: For several reads from one snapshot, ask for a read-only transaction.
    command: BEGIN READ ONLY;
    runs_on: RisingWave
references:
  - title: Transactions
    url: https://docs.risingwave.com/processing/transactions
provenance: {origin: model-written, verified: true}
