id: not-null-violation
area: expression
severity: error
family: bad-data
tags: [dml]
messages:
  - template: null value in column "{column}" of relation "{table}" violates not-null constraint
    sites:
      - path: src/expr/core/src/error.rs
        line: 112
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: null value in column "email" of relation "users" violates not-null constraint
meaning: >-
  A write would put NULL into a column declared `NOT NULL`. PostgreSQL uses the same words, so in a
  sink's error the constraint may be on the downstream table.
trigger: >-
  An `INSERT` or `UPDATE`, or a sink writing to PostgreSQL, supplies NULL for the column or leaves
  out one that has no default.
situations:
  - An outer join or a missing JSON field produces the NULL.
  - In a sink's query, a failed cast was replaced by NULL.
solutions:
  - risk: read-only
    text: Find the offending rows in the table's input, where the column may have another name.
    command: SELECT * FROM <input> WHERE <column> IS NULL LIMIT 20;
    runs_on: RisingWave
  - risk: read-only
    text: In a refused `INSERT` or `UPDATE`, supply a value for the NULLs with `COALESCE`.
    unless: {says: [sink error, sink_fail]}
  - risk: changes-cluster
    text: >-
      If the column may be empty after all, lift the constraint. The sink then gets past these rows.
    command: ALTER TABLE <table> ALTER COLUMN <column> DROP NOT NULL;
    runs_on: the target PostgreSQL
    when: {says: [sink error, sink_fail]}
  - risk: destructive
    text: >-
      If the constraint must stay, drop the sink, and create it again with `COALESCE` on that
      column.
    loses: Changes still waiting in the old sink for the downstream table.
    when: {says: [sink error, sink_fail]}
provenance: {origin: model-written, verified: true}
