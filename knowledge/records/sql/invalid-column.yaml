id: invalid-column
area: sql
severity: error
family: not-found
tags: [binder, catalog]
messages:
  - template: 'Invalid column: {column}'
    sites:
      - path: src/frontend/src/binder/expr/column.rs
        line: 98
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/binder/bind_context.rs
        line: 209
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Failed to bind expression: userId
    2: Item not found: Invalid column: userid
meaning: >-
  The name could not be resolved to a column at that place in the statement. Unquoted names are
  folded to lower case before the look-up.
trigger: A statement refers to a column that its relation lacks, or that is out of scope there.
situations:
  - The column has capitals, or a string was put in double quotes.
  - An alias from the select list is used in `WHERE`.
  - A tool reads a PostgreSQL catalog column that RisingWave lacks, such as `xmin`.
solutions:
  - risk: read-only
    text: List the relation's real columns, and double-quote any with capitals.
    command: DESCRIBE <relation>;
    runs_on: RisingWave
  - risk: read-only
    text: Repeat the expression instead of its alias, or move it into a subquery.
  - risk: read-only
    text: If a tool sent the query, use its RisingWave driver or dialect if there is one.
known_bugs:
  - {issue: 17287}
related:
  - {id: ambiguous-column, relation: similar}
  - {id: missing-from-clause-entry, relation: similar}
  - {id: system-catalog-unsupported, relation: similar}
provenance: {origin: model-written, verified: true}
