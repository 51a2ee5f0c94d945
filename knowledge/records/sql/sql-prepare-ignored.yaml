id: sql-prepare-ignored
area: sql
severity: warning
family: unsupported-operation
tags: [session]
messages:
  - template: >-
      `PREPARE` is not supported yet. For compatibility, this statement will still succeed but no
      changes are actually made.
    sites:
      - path: src/frontend/src/handler/prepared_statement.rs
        line: 26
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      `DEALLOCATE` is not supported yet. For compatibility, this statement will still succeed but no
      changes are actually made.
    sites:
      - path: src/frontend/src/handler/prepared_statement.rs
        line: 39
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  NOTICE:  `PREPARE` is not supported yet.
  For compatibility, this statement will still succeed but no changes are actually made.
meaning: >-
  The SQL commands `PREPARE` and `DEALLOCATE` are accepted and do nothing, so a later `EXECUTE`
  fails. Statements that a driver prepares through the wire protocol are a separate thing and do
  work.
trigger: A client sends either command as SQL text.
situations:
  - A driver or pool sends `DEALLOCATE` to tidy a connection.
  - A script prepares a query by name in `psql`.
solutions:
  - risk: read-only
    text: Ignore the notice for `DEALLOCATE`.
    when: {says: [DEALLOCATE]}
  - risk: read-only
    text: >-
      Replace `PREPARE` and `EXECUTE` with the driver's bound parameters, or send the query with its
      values written in.
    when: {says: [PREPARE]}
related:
  - {id: unhandled-statement, relation: causes}
provenance: {origin: model-written, verified: true}
