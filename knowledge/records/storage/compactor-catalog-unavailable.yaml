id: compactor-catalog-unavailable
area: storage
severity: warning
family: not-found
tags: [compaction, catalog]
messages:
  - template: 'Failed to acquire complete compaction catalog agent'
    sites:
      - path: src/storage/src/hummock/compactor/compactor_runner.rs
        line: 622
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'some table ids are not acquired: {table_ids}'
    sites:
      - path: src/storage/src/hummock/compactor/compactor_runner.rs
        line: 590
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_storage::hummock::compactor::compactor_runner: Failed to acquire complete compaction catalog agent error=Other error: some table ids are not acquired: [812]
meaning: >-
  A compactor could not get the definitions of all tables in a task's files, and gave the task up.
trigger: >-
  A table in the input SSTs is missing from the catalog, or the request to the meta node fails.
situations:
  - A job was dropped or cancelled after the task had been picked.
  - The meta node was briefly unreachable.
solutions:
  - risk: read-only
    text: >-
      Check in each database whether the listed ids still exist. A few warnings right after a `DROP`
      need no action.
    command: >-
      SELECT id, name FROM rw_catalog.rw_internal_tables WHERE id = <table_id> UNION ALL SELECT id,
      name FROM rw_catalog.rw_relations WHERE id = <table_id>;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If the same missing ids keep failing tasks, restart the meta node; v3.0.3 prunes stale table
      ids from file metadata when it starts. The restart aborts foreground `CREATE`s in progress.
provenance: {origin: model-written, verified: true}
