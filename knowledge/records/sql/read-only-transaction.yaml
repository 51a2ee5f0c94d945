id: read-only-transaction
area: sql
severity: error
family: unsupported-operation
tags: [session, dml]
messages:
  - template: cannot execute in a read-only transaction
    sites:
      - path: src/frontend/src/session/transaction.rs
        line: 259
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Permission denied: cannot execute in a read-only transaction
meaning: >-
  The session is inside a read-only transaction, which refused this write or DDL. Despite the `Permission
  denied` prefix, no grant will help.
trigger: >-
  A statement that changes something follows `BEGIN READ ONLY` or `START TRANSACTION READ ONLY`.
situations:
  - The driver, connection pool or IDE marks the connection read-only.
  - An earlier transaction was never closed.
solutions:
  - risk: read-only
    text: End the transaction; statements after it may write again.
    command: COMMIT;
    runs_on: RisingWave
  - risk: read-only
    text: Turn off the client's read-only setting for connections that write.
related:
  - {id: read-write-transaction-notice, relation: similar}
references:
  - title: Transactions
    url: https://docs.risingwave.com/processing/transactions
provenance: {origin: model-written, verified: true}
