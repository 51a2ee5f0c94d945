id: insert-column-unknown
area: sql
severity: error
family: not-found
tags: [dml, binder, sink]
messages:
  - template: Column {column} not found in table {table}
    generic: true
    sites:
      - path: src/frontend/src/binder/insert.rs
        line: 512
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: Column userid not found in table events
meaning: >-
  A named column is not among the table's usable columns. After `Bind error`, the name is in the
  column list of an `INSERT` or of a sink into a table.
trigger: >-
  A listed name, folded to lower case if unquoted, is missing from the table or, in an `INSERT`, is
  a hidden column.
situations:
  - The column was created as `"userId"` and is written without quotes.
  - The application was deployed before its migration ran.
solutions:
  - risk: read-only
    text: Compare the spelling and capitals with the table's.
    command: DESCRIBE <table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: If the column really is missing, add it.
    command: ALTER TABLE <table> ADD COLUMN <column> <type>;
    runs_on: RisingWave
related:
  - {id: invalid-column, relation: similar}
  - {id: insert-column-count, relation: similar}
provenance: {origin: model-written, verified: true}
