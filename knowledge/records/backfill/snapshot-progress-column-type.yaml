id: snapshot-progress-column-type
area: backfill
severity: critical
family: corrupt-state
tags: [backfill, state, recovery]
messages:
  - template: 'progress table column not matched with upstream table schema: progress table: {progress_types}, pk: {pk_types}'
    sites:
      - path: src/stream/src/executor/backfill/snapshot_backfill/state.rs
        line: 73
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=391 error=Executor error: progress table column not matched with upstream table schema: progress table: [Int16, Int64, Int64, Boolean, Int32], pk: [Int64]
meaning: >-
  A snapshot backfill's progress table has the right width but a column of the wrong type. Its types
  must be `Int16, Int64, Int64, Boolean` followed by those of the upstream's primary key.
trigger: The scan validates its progress table at creation and again at each recovery.
situations:
  - >-
    The key types in the job's plan and in its progress table have come apart, which points to a
    planner or upgrade bug.
solutions:
  - risk: read-only
    text: Strike the first four types from the first list and compare the rest with `pk`, in order.
  - risk: read-only
    text: Record the upstream's key and the release that created the job, for a bug report.
    command: DESCRIBE <upstream>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Drop the job and create it again. If the new one fails alike, use `SET
      streaming_use_snapshot_backfill = false` first, unless it reads across databases.
    loses: The job's output and whatever is built on it.
provenance: {origin: model-written, verified: true}
