id: append-only-update-delete
area: sql
severity: error
family: unsupported-operation
tags: [dml, binder]
messages:
  - template: append-only table does not support update or delete
    sites:
      - path: src/frontend/src/binder/relation/table_or_source.rs
        line: 540
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: append-only table does not support update or delete
meaning: >-
  The table was created `APPEND ONLY`, so its rows cannot be changed or removed by a statement. Jobs
  that read it were planned on that promise.
trigger: '`UPDATE` or `DELETE` targets an append-only table.'
situations:
  - Someone tries to clean up bad or old rows in an event table.
solutions:
  - risk: read-only
    text: Confirm how the table was declared.
    command: SHOW CREATE TABLE <table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Hide unwanted rows with a filter in a view over it.
  - risk: changes-cluster
    text: >-
      If rows must change, create a table without `APPEND ONLY`, copy the data with `INSERT ...
      SELECT`, and build the dependants on that.
provenance: {origin: model-written, verified: true}
