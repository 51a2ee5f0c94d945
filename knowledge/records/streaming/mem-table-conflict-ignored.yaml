id: mem-table-conflict-ignored
area: streaming
severity: warning
family: inconsistent-stream
tags: [state]
messages:
  - template: 'double insert / insert on updated, ignoring because sanity check is disabled'
    sites:
      - path: src/storage/src/mem_table.rs
        line: 192
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'double delete, ignoring because sanity check is disabled'
    sites:
      - path: src/storage/src/mem_table.rs
        line: 258
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'update on deleted, ignoring because sanity check is disabled'
    sites:
      - path: src/storage/src/mem_table.rs
        line: 360
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_storage::mem_table: double delete, ignoring because sanity check is disabled error=Inconsistent operation on table 240 TableKey { 003a0080000011 }, prev: Delete(b"\x01"), new: Delete(b"\x01")
meaning: >-
  A state table got contradictory changes for one key, and RisingWave went on anyway. Release builds
  have the sanity check off, so the message need not mean that someone disabled it. The job's
  results may now be wrong for that key.
trigger: >-
  A second insert or delete, or an update after a delete, lands on a key still in the write buffer.
situations:
  - An upstream operator emits duplicate rows for one stream key.
  - The job runs with `unsafe_disable_strict_consistency`, so earlier checks let the rows through.
solutions:
  - risk: read-only
    text: >-
      Take the table id from the `error=` field and look up its job. If nothing comes back, try the
      id in `rw_relations`.
    command: SELECT job_name FROM rw_catalog.rw_internal_table_info WHERE id = <table_id>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Run the view's query as a plain `SELECT` and compare it with the view, to see whether it has
      drifted.
  - risk: changes-cluster
    text: >-
      If the view has drifted, build a corrected copy under a new name and move readers to it.
provenance: {origin: model-written, verified: true}
