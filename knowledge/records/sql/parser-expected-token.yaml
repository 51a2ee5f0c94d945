id: parser-expected-token
area: sql
severity: error
family: invalid-statement
tags: [parser]
messages:
  - template: 'expected {expected}, found: {found}'
    generic: true
    sites:
      - path: src/sqlparser/src/parser.rs
        line: 1767
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    sql parser error: expected an expression, found: )
meaning: >-
  A parser met a token that its grammar does not allow at that point. After `sql parser error` it is
  RisingWave's SQL parser, where even valid PostgreSQL can fail.
trigger: The statement has a typo, or uses syntax that this release does not know.
situations:
  - A stray comma or bracket, or a placeholder such as `?` or `%s` that the client did not fill in.
  - >-
    `expected statement`: the first word is not a command that RisingWave has, such as `MERGE`, `DO`
    or `LISTEN`.
  - A clause copied from the documentation of a newer release.
solutions:
  - risk: read-only
    text: >-
      A name cannot hold a bare hyphen. In an option's name, try an underscore; any other name needs
      double quotes.
    when: {says: ['expected =, found: -']}
  - risk: read-only
    text: >-
      Look at the token after `found:` and the words just before it. `found: EOF` means that the
      text ended early, often because a client split it at a semicolon.
  - risk: read-only
    text: >-
      In `CREATE SOURCE` and `CREATE TABLE`, keep the order: columns, `INCLUDE`, `WITH (...)`, then
      `FORMAT ... ENCODE ...`.
  - risk: read-only
    text: Check that the syntax exists in the release you run.
    command: SELECT version();
    runs_on: RisingWave
related:
  - {id: parser-expected-end-of-statement, relation: similar}
  - {id: parser-reserved-word, relation: similar}
provenance: {origin: model-written, verified: true}
