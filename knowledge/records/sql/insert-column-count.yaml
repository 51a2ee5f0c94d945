id: insert-column-count
area: sql
severity: error
family: invalid-statement
tags: [dml, binder]
messages:
  - template: INSERT has more expressions than target columns
    sites:
      - path: src/frontend/src/binder/insert.rs
        line: 337
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: INSERT has more target columns than expressions
    sites:
      - path: src/frontend/src/binder/insert.rs
        line: 321
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: INSERT has more expressions than target columns
meaning: The number of values in each row differs from the number of columns being filled.
trigger: An `INSERT` supplies too many values, or too few for its explicit column list.
situations:
  - The writer and the table disagree after a column was added or dropped.
  - '`INSERT ... SELECT *` copies from a relation with more columns.'
solutions:
  - risk: read-only
    text: Count the table's writable columns.
    command: DESCRIBE <table>;
    runs_on: RisingWave
  - risk: read-only
    text: Name the target columns in the statement and give exactly one value for each.
related:
  - {id: insert-into-generated-column, relation: similar}
provenance: {origin: model-written, verified: true}
