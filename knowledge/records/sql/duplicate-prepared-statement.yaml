id: duplicate-prepared-statement
area: sql
severity: error
family: conflict
tags: [session]
messages:
  - template: Duplicated statement name
    sites:
      - path: src/utils/pgwire/src/pg_protocol.rs
        line: 1009
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to prepare the statement
  Caused by:
    Duplicated statement name
meaning: >-
  The connection already has a prepared statement under the name that the driver chose. SQL
  `DEALLOCATE` is accepted but does nothing, so it does not free the name.
trigger: A Parse message reuses a name that was not closed at the protocol level.
situations:
  - A pooler in transaction mode lets several clients share one server connection.
  - The driver releases statements with `DEALLOCATE` and then reuses their names.
solutions:
  - risk: read-only
    text: Reconnect, which clears the connection's statements.
  - risk: read-only
    text: >-
      Stop the driver from naming statements: `prepareThreshold=0` for JDBC,
      `statement_cache_size=0` for asyncpg.
  - risk: changes-cluster
    text: If clients go through a connection pooler, run it in session mode.
related:
  - {id: prepared-statement-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
