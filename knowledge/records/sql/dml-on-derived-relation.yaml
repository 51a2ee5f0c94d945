id: dml-on-derived-relation
area: sql
severity: error
family: unsupported-operation
tags: [dml, binder]
messages:
  - template: cannot change materialized view "{name}"
    sites:
      - path: src/frontend/src/binder/relation/table_or_source.rs
        line: 526
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: cannot change index "{name}"
    sites:
      - path: src/frontend/src/binder/relation/table_or_source.rs
        line: 520
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: cannot change internal table "{name}"
    sites:
      - path: src/frontend/src/binder/relation/table_or_source.rs
        line: 532
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: cannot change materialized view "daily_totals"
meaning: >-
  Materialized views, indexes and state tables are maintained by their streaming jobs, and do not
  accept `INSERT`, `UPDATE` or `DELETE`.
trigger: A write statement targets a relation that RisingWave maintains itself.
situations:
  - Someone tries to correct a wrong result or trim old rows in place.
solutions:
  - risk: read-only
    text: Find the tables that the view or index is computed from.
    command: SELECT definition FROM rw_relations WHERE name = '<name>';
    runs_on: RisingWave
    unless: {says: [cannot change internal table]}
  - risk: read-only
    text: Find the job whose state this is. Only a change to that job's inputs changes it.
    command: SELECT job_id FROM rw_catalog.rw_internal_tables WHERE name = '<name>';
    runs_on: RisingWave
    when: {says: [cannot change internal table]}
  - risk: changes-cluster
    text: >-
      To make old rows age out, create a version of the view with a temporal filter such as `ts >
      now() - INTERVAL '7 days'`.
    unless: {says: [cannot change internal table]}
  - risk: destructive
    text: >-
      Update or delete the wrong rows in the underlying tables, where they allow it. Append-only
      tables refuse both.
    loses: The old contents of those rows, in the table and in everything built on it.
related:
  - {id: append-only-update-delete, relation: similar}
provenance: {origin: model-written, verified: true}
