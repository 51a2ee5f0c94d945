id: batch-table-not-in-snapshot
area: batch
severity: error
family: not-found
tags: [batch, catalog]
messages:
  - template: "table id {table_id} may have been dropped"
    sites:
      - path: src/frontend/src/scheduler/snapshot.rs
        line: 181
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Scheduler error: table id 1873 may have been dropped
meaning: >-
  The query reads a table that is missing from the storage snapshot it runs on. The catalog and the
  snapshot are out of step: the table was dropped, or is newer than the snapshot.
trigger: >-
  The frontend looks up the committed epoch of each table that the plan scans.
situations:
  - >-
    A table, view or index was dropped or recreated while the query was being prepared.
  - >-
    An open read-only transaction keeps a snapshot from before the table existed.
solutions:
  - risk: read-only
    text: >-
      End any open transaction, and run the query again.
  - risk: read-only
    text: >-
      If it still fails, see what the id is; it may be an index that the planner chose.
    command: >-
      SELECT name, relation_type FROM rw_catalog.rw_relations WHERE id = <table_id>;
    runs_on: RisingWave
related:
  - {id: catalog-id-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
