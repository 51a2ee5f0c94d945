id: enum-variant-mismatch
area: backfill
severity: critical
family: corrupt-state
tags: [backfill, state, recovery, panic]
messages:
  - template: 'enum variant mismatch: `{pattern}` is required'
    sites:
      - path: src/error/src/macros.rs
        line: 144
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/backfill/snapshot_backfill/state.rs:88:21:
  enum variant mismatch: `Some(ScalarImpl::Int64(epoch))` is required
meaning: >-
  The code panicked because a value was not of the one form that it allows. Many components share
  this assertion, and the panic's file tells them apart. In `snapshot_backfill/state.rs` it means a
  NULL in a saved progress row: `Int64(epoch)`, `Int64(row_count)` or `Bool(is_finished)` names the
  column.
trigger: >-
  Code unpacks a value with `must_match!`; for snapshot backfill, as an actor loads its progress.
situations:
  - >-
    A progress row has NULL in `epoch`, `row_count` or `is_epoch_finished`, and crashes the node at
    each recovery.
  - In another file, it usually points to a bug in that component.
solutions:
  - risk: read-only
    text: Read the file path in the panic line, and keep the backtrace.
  - risk: read-only
    text: >-
      For snapshot backfill, dump the job's `streamscan` table and let `/rw-check` look for the
      NULL.
    command: SELECT name, job_id FROM rw_catalog.rw_internal_tables WHERE name LIKE '%streamscan%';
    runs_on: RisingWave
  - risk: destructive
    text: Only if a progress row is at fault, drop and recreate the job that owns it.
    loses: The view or sink concerned, and its dependants.
related:
  - id: snapshot-progress-column-type
    relation: similar
  - id: scalar-type-conversion
    relation: similar
provenance: {origin: model-written, verified: true}
