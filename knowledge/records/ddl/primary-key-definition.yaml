id: primary-key-definition
area: ddl
severity: error
family: invalid-statement
tags: [ddl, binder]
messages:
  - template: multiple primary keys are not allowed
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 413
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: column "{column}" named in key does not exist
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 439
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: multiple primary keys are not allowed
meaning: >-
  The primary key is declared wrongly. There can be only one declaration, and it may name only
  top-level columns of the table.
trigger: '`PRIMARY KEY` appears twice, or lists a name that is not among the columns.'
situations:
  - Two columns are each marked `PRIMARY KEY` to make a composite key.
  - >-
    The column has capitals, as a quoted name or a field of an external schema, and the key names it
    without quotes.
solutions:
  - risk: read-only
    text: 'Declare a composite key once, after the columns: `PRIMARY KEY (tenant_id, id)`.'
    unless: {says: [named in key]}
  - risk: read-only
    text: >-
      Put names that have capitals in double quotes. For a nested field, key on a generated column,
      where the table's format allows it.
    when: {says: [named in key]}
related:
  - {id: upsert-key-must-be-primary-key, relation: similar}
provenance: {origin: model-written, verified: true}
