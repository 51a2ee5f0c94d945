id: progress-for-missing-job
area: backfill
severity: warning
family: not-found
tags: [backfill, meta]
messages:
  - template: 'update the progress of an non-existent creating streaming job: {progress}, which could be cancelled'
    sites:
      - path: src/meta/src/barrier/info.rs
        line: 661
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'update the cdc progress of an non-existent creating streaming job: {progress}, which could be cancelled'
    sites:
      - path: src/meta/src/barrier/info.rs
        line: 685
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::barrier::info: update the progress of an non-existent creating streaming job: CreateMviewProgress { backfill_actor_id: 530, done: false, consumed_rows: 81920 }, which could be cancelled
meaning: >-
  The meta node got backfill progress for a fragment that it no longer has, and discarded it.
  Barriers already in flight still carry reports from a job that has been removed.
trigger: A job is cancelled or dropped in the middle of its backfill.
situations:
  - Many barriers were queued at the time, so the line repeats until they drain.
solutions:
  - risk: read-only
    text: >-
      If you cancelled the job, do nothing. Otherwise confirm that the jobs you expect are still
      there.
    command: SHOW JOBS;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      For a job that vanished, look for a `CREATE_STREAM_JOB_FAIL` or `DIRTY_STREAM_JOB_CLEAR` row
      in `rw_event_logs`.
provenance: {origin: model-written, verified: true}
