id: unhandled-statement
area: sql
severity: error
family: unsupported-operation
tags: [parser, ddl]
messages:
  - template: 'Unhandled statement: {statement}'
    sites:
      - path: src/frontend/src/handler/mod.rs
        line: 1648
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/handler/mod.rs
        line: 996
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Feature is not yet implemented: Unhandled statement: TRUNCATE TABLE staging_orders
meaning: >-
  The statement is valid syntax, but the frontend has no code to carry it out. It had no effect.
trigger: A client sends a command that only the parser knows.
situations:
  - '`TRUNCATE`, `ANALYZE` or `EXECUTE` from a tool that expects PostgreSQL.'
  - '`ALTER TABLE` with `RENAME COLUMN`, `ADD CONSTRAINT` or `DROP CONSTRAINT`.'
solutions:
  - risk: read-only
    text: >-
      Leave the statement out if the work can do without it, as it can without `ANALYZE`. If a tool
      sent it, turn off the feature that does.
  - risk: read-only
    text: In place of SQL-level `PREPARE` and `EXECUTE`, use the driver's own prepared statements.
    when: {says: ['statement: EXECUTE', 'statement: PREPARE']}
  - risk: changes-cluster
    text: >-
      To show a column under another name, put a view over the table. A primary key has to be
      declared in `CREATE TABLE`.
    when: {says: [ALTER TABLE, AlterTable]}
  - risk: destructive
    text: In place of `TRUNCATE`, delete the rows. An `APPEND ONLY` table refuses this.
    command: DELETE FROM <table>;
    runs_on: RisingWave
    loses: Every row of the table; the deletes also flow to its materialized views and sinks.
    when: {says: [TRUNCATE]}
references:
  - title: SQL commands
    url: https://docs.risingwave.com/sql/commands/overview
provenance: {origin: model-written, verified: true}
