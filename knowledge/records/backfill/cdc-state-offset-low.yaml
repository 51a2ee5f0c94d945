id: cdc-state-offset-low
area: backfill
severity: critical
family: corrupt-state
tags: [backfill, state, recovery, cdc]
messages:
  - template: 'invalid backfill state: cdc_offset_low'
    sites:
      - path: src/stream/src/executor/backfill/cdc/state_v2.rs
        line: 82
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=5120 error=Executor error: invalid backfill state: cdc_offset_low
meaning: >-
  A split of a parallel CDC backfill has a lower log offset that is not JSONB. This is the fourth of
  five columns in the split's state row. NULL is allowed there, so the column holds a value of
  another type.
trigger: >-
  An actor of a table with `backfill.parallelism` above 0 reloads its splits, after a recovery or a
  rescale.
situations:
  - >-
    The state table does not have the five-column parallel layout, though the parallel executor is
    reading it.
solutions:
  - risk: read-only
    text: >-
      Paste the preceding `restored cdc backfill state` line into `/rw-check`. Its fourth value
      should be `None` or `Some(Jsonb(...))`.
    unless: {says: [restored cdc backfill state]}
  - risk: read-only
    text: Find the state table, and note which release created it.
    command: >-
      SELECT name, created_at_cluster_version FROM rw_catalog.rw_internal_tables WHERE name LIKE
      '%streamcdcscan%';
    runs_on: RisingWave
  - risk: destructive
    text: Rebuild the CDC table, so that its splits get fresh state rows.
    loses: All splits copied so far, and the objects that depend on the table.
related:
  - id: cdc-state-offset-high
    relation: same-check
  - id: cdc-state-row-count
    relation: same-check
  - id: cdc-state-backfill-finished
    relation: same-check
provenance: {origin: model-written, verified: true}
