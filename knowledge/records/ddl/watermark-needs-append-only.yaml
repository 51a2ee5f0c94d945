id: watermark-needs-append-only
area: ddl
severity: error
family: unsupported-operation
tags: [ddl, watermark]
messages:
  - template: "Defining watermarks on table requires the table to be append only."
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 790
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Not supported: Defining watermarks on table requires the table to be append only.
meaning: >-
  A plain watermark can be declared only on a table whose rows never change. Late rows are filtered
  out, which on a mutable table would also swallow updates and deletes.
trigger: >-
  `CREATE TABLE` has a `WATERMARK FOR` clause without `WITH TTL`, and no `APPEND ONLY`.
situations:
  - >-
    A `CREATE SOURCE` with a watermark was turned into a table.
solutions:
  - risk: read-only
    text: >-
      Decide whether the data is insert-only: an append-only table refuses `UPDATE` and `DELETE`.
  - risk: changes-cluster
    text: >-
      For insert-only data, put `APPEND ONLY` after the column list. For data that changes, leave
      out the watermark and bound state with a temporal filter in the views.
example_fix:
  after: >-
    CREATE TABLE clicks (id int, ts timestamptz, WATERMARK FOR ts AS ts - INTERVAL '5' SECOND)
    APPEND ONLY;
related:
  - {id: retention-needs-append-only, relation: similar}
provenance: {origin: model-written, verified: true}
