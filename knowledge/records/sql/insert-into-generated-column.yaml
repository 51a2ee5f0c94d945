id: insert-into-generated-column
area: sql
severity: error
family: invalid-statement
tags: [dml, binder]
messages:
  - template: cannot insert a non-DEFAULT value into column "{column}"
    sites:
      - path: src/frontend/src/binder/insert.rs
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid insert operation: cannot insert a non-DEFAULT value into column "total"
    DETAIL: Column "total" is a generated column.
meaning: The statement supplies a value for a column that the table computes itself.
trigger: An `INSERT` names, or reaches by position, a column declared with `AS expression`.
situations:
  - Rows are copied from a table of the same shape with `SELECT *`.
  - A loader lists every column that it finds in the catalog.
solutions:
  - risk: read-only
    text: See which columns are generated.
    command: >-
      SELECT c.name FROM rw_columns c JOIN rw_tables t ON t.id = c.relation_id WHERE t.name =
      '<table>' AND c.is_generated;
    runs_on: RisingWave
  - risk: read-only
    text: Write a column list that leaves out the generated columns, and supply no values for them.
provenance: {origin: model-written, verified: true}
