id: parser-unterminated-string
area: sql
severity: error
family: invalid-statement
tags: [parser]
messages:
  - template: Unterminated string literal
    sites:
      - path: src/sqlparser/src/tokenizer.rs
        line: 808
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Unterminated dollar-quoted string
    sites:
      - path: src/sqlparser/src/tokenizer.rs
        line: 690
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    sql parser error: Unterminated string literal at line 3, column 41
meaning: >-
  The statement ended inside a quoted string. The real fault may lie well before the end, where one
  quote too many or too few swapped strings and code.
trigger: An opening `'` or `$$` has no closing partner in the text that reached the server.
situations:
  - >-
    A value contains an apostrophe, or one was escaped with a backslash, which ordinary strings do
    not honour.
  - A migration tool cut a function body at a semicolon between the `$$` marks.
solutions:
  - risk: read-only
    text: >-
      Double each apostrophe inside a string (`'O''Brien'`), or pass the value as a bound parameter.
  - risk: changes-cluster
    text: >-
      Send the statement whole from a file, so that neither a shell nor a statement splitter alters
      it.
    command: psql -h <frontend_host> -p 4566 -d dev -U root -f statement.sql
    runs_on: shell
related:
  - {id: parser-expected-token, relation: similar}
provenance: {origin: model-written, verified: true}
