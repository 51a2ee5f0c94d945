id: parser-expected-query-body
area: sql
severity: error
family: invalid-statement
tags: [parser]
messages:
  - template: SELECT, VALUES, or a subquery in the query body
    sites:
      - path: src/sqlparser/src/parser.rs
        line: 4949
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to prepare the statement
  Caused by:
    sql parser error: expected SELECT, VALUES, or a subquery in the query body, found: DISTINCT
meaning: The parser needed the body of a query at this point, and what comes next cannot start one.
trigger: >-
  Unsupported text follows, for example, `UNION`, a view's `AS`, a `WITH` list or the target of an
  `INSERT`.
situations:
  - >-
    `UNION DISTINCT`, which some database IDEs generate.
  - '`INSERT ... DEFAULT VALUES`, or a `WITH` list followed by `INSERT`, `UPDATE` or `DELETE`.'
  - The comma between two common table expressions is missing.
solutions:
  - risk: read-only
    text: In place of `UNION DISTINCT`, write plain `UNION`, which already removes duplicates.
  - risk: read-only
    text: >-
      If an IDE generates the query, switch it to introspection through JDBC metadata, where it
      offers that.
  - risk: changes-cluster
    text: If a `WITH` list comes before an `INSERT`, move it inside, as here.
    command: INSERT INTO t WITH recent AS (SELECT * FROM s) SELECT * FROM recent;
    runs_on: RisingWave
known_bugs:
  - {issue: 23133}
related:
  - {id: parser-expected-token, relation: same-check}
provenance: {origin: model-written, verified: true}
