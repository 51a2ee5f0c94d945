id: view-no-longer-binds
area: sql
severity: error
family: schema-mismatch
tags: [binder, catalog, schema-change]
messages:
  - template: 'failed to bind view {view}, sql: {sql}'
    sites:
      - path: src/frontend/src/binder/relation/table_or_source.rs
        line: 427
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      failed to bind view {view}. The SQL's schema is different from catalog's schema sql: {sql},
      bound schema: {bound}, catalog schema: {stored}
    sites:
      - path: src/frontend/src/binder/relation/table_or_source.rs
        line: 441
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: failed to bind view active_users. The SQL's schema is different from catalog's schema sql: SELECT * FROM users, bound schema: Schema { fields: [id:Int32, tier:Varchar] }, catalog schema: [id:Int32]
meaning: >-
  A view's stored SQL cannot be used in this statement. A plain view is kept as text and resolved
  again on each use, and this time it failed or produced other columns.
trigger: >-
  A statement reads a view after its inputs have changed, or in a context where its text is not
  valid.
situations:
  - The view has `SELECT *` and a column was added to or dropped from its table.
  - The view uses unqualified names and this session has another `search_path`.
  - >-
    The view has something, such as `now()` in its select list, that the streaming job now reading
    it may not use.
solutions:
  - risk: read-only
    text: >-
      Read the cause after `error:`, if there is one, beside the view's definition, which the
      message prints after `sql:`.
  - risk: read-only
    text: If a name was not found, set `search_path` to the schema that the view was written for.
  - risk: changes-cluster
    text: >-
      Create a replacement view with explicit columns and schema-qualified names, and move its
      readers over.
prevention:
  - Avoid `SELECT *` in views over tables whose schema changes.
provenance: {origin: model-written, verified: true}
