id: snapshot-progress-finished-with-key
area: backfill
severity: warning
family: corrupt-state
tags: [backfill, state]
messages:
  - template: get non-empty pk row. will be ignore
    sites:
      - path: src/stream/src/executor/backfill/snapshot_backfill/state.rs
        line: 116
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'get non-empty pk row: {row}'
    sites:
      - path: src/stream/src/executor/backfill/snapshot_backfill/state.rs
        line: 111
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_stream::executor::backfill::snapshot_backfill::state: get non-empty pk row. will be ignore i=0 row=OwnedRow([Some(Int64(9876543210987520)), Some(Int64(640)), Some(Bool(true)), Some(Int32(17))])
meaning: >-
  A snapshot backfill progress row is marked finished but still holds a key position. Finished rows
  should have NULL keys. Release builds trust the flag and carry on; builds with debug assertions
  panic.
trigger: An actor loads a row with `is_epoch_finished` true and a key column that is not NULL.
situations:
  - The saved row does not follow the format that this build writes.
solutions:
  - risk: read-only
    text: >-
      On a release build no repair is needed. For assurance, compare the job's row count with its
      query run as a plain `SELECT`.
  - risk: interrupts
    text: If it is a panic, run a release build against this data.
related:
  - id: enum-variant-mismatch
    relation: same-check
provenance: {origin: model-written, verified: true}
