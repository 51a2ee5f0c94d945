id: postgres-sink-statement-failed
area: sink
severity: error
family: external-system
tags: [sink, postgres]
messages:
  - template: 'failed to execute upsert statement: {statement}, parameters: {row}'
    generic: true
    sites:
      - path: src/connector/src/sink/postgres.rs
        line: 493
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to execute insert statement: {statement}, parameters: {row}'
    generic: true
    sites:
      - path: src/connector/src/sink/postgres.rs
        line: 430
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to execute delete statement: {statement}, parameters: {row}'
    generic: true
    sites:
      - path: src/connector/src/sink/postgres.rs
        line: 475
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: failed to execute delete statement: DELETE FROM "public"."users" WHERE ("id") in (($1)), parameters: [Some(Builtin(Int32(7)))]: db error
meaning: >-
  One row's statement failed in the native PostgreSQL sink, and its whole chunk was rolled back. The
  message shows the statement's parameters, followed by the cause.
trigger: The `postgres` connector writes a chunk, one statement per row, in one transaction.
situations:
  - A `NOT NULL`, foreign-key, check or length rule exists only in PostgreSQL.
  - The connection closed in mid-transaction.
solutions:
  - risk: read-only
    text: >-
      Read the end of the message. If it says the transaction is aborted, an earlier row failed
      first; PostgreSQL's log has that one.
  - risk: changes-cluster
    text: >-
      Relax the constraint, supply the missing parent row or restore the grant. The sink sends the
      same chunk again by itself.
prevention:
  - Avoid foreign keys between tables fed by different sinks, which do not write in step.
related:
  - {id: jdbc-sink-statement-failed, relation: similar}
provenance: {origin: model-written, verified: true}
