id: hummock-table-dropped-during-read
area: storage
severity: error
family: not-found
tags: [hummock, batch, ddl]
messages:
  - template: 'table id {table_id} has been dropped'
    sites:
      - path: src/storage/src/hummock/store/hummock_storage.rs
        line: 916
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'table {table_id} has been dropped'
    sites:
      - path: src/storage/src/hummock/utils.rs
        line: 621
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/storage/src/hummock/store/hummock_storage.rs
        line: 786
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Storage error: Hummock error: Wait epoch error: table id 148 has been dropped
meaning: >-
  A read needs a table, or its change log, that storage no longer has. Under `Wait epoch error`, the
  table was dropped before the read could go ahead. Under `Next epoch error`, the change log is
  missing, and the table itself may still exist.
trigger: >-
  A `DROP` commits between the planning of a read and its access to storage, or a job asks for
  changes that are no longer logged.
situations:
  - A deployment script or dbt run replaces a view while clients query it.
  - A job is following the table's changes when the table or its change log is removed.
solutions:
  - risk: read-only
    text: >-
      In the table's own database, see whether the id is gone; a recreated relation has a new one.
      For an internal state table, look in `rw_internal_tables` instead.
    command: SELECT name FROM rw_catalog.rw_relations WHERE id = <table_id>;
    runs_on: RisingWave
  - risk: read-only
    text: For a query, repeat it, so that it is planned against the current catalog.
prevention:
  - >-
    Replace a view by building the new one beside it and using `ALTER MATERIALIZED VIEW ... SWAP
    WITH`, which lets running queries finish on the old one.
provenance: {origin: model-written, verified: true}
