id: generated-column-definition
area: ddl
severity: error
family: invalid-statement
tags: [ddl, binder]
messages:
  - template: >-
      Generated can not reference another generated column. But here generated column "{column}"
      referenced another generated column "{other}"
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 227
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Generated columns with impure expressions should not be part of the primary key. Here column
      "{column}" is defined as part of the primary key.
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 237
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: Generated can not reference another generated column. But here generated column "day" referenced another generated column "ts"
meaning: >-
  A generated column's definition breaks one of two rules. It may read only ordinary columns, and if
  it is in the primary key it must give the same result every time.
trigger: The generated columns of a new table or source are validated.
situations:
  - One column parses a timestamp and a second truncates it.
  - A `proctime()` column is made part of the key.
solutions:
  - risk: read-only
    text: >-
      Repeat the first column's expression inside the second, or derive the second in a materialized
      view.
    unless: {says: [impure expressions]}
  - risk: read-only
    text: >-
      Build the key from the message's own fields. A table without a connector can also declare no
      key, and gets a hidden row id.
    when: {says: [impure expressions]}
related:
  - {id: now-in-generated-column, relation: similar}
provenance: {origin: model-written, verified: true}
