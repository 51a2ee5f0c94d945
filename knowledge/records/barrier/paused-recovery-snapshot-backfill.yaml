id: paused-recovery-snapshot-backfill
area: barrier
severity: critical
family: conflict
tags: [recovery, backfill, startup]
messages:
  - template: should not pause when having snapshot backfill job {job_id}
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 1034
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::barrier::worker: failed to inject database initial barrier database_id=1 e=should not pause when having snapshot backfill job 143
meaning: >-
  A database cannot start paused, because one of its jobs is in the middle of a snapshot backfill.
  Without per-database isolation, the whole recovery keeps failing.
trigger: >-
  The meta node boots with `pause_on_next_bootstrap` while a snapshot backfill is behind its
  upstream.
situations:
  - The pause was set to tame a crash loop that the backfill itself causes.
solutions:
  - risk: read-only
    text: See which job it is.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs WHERE id = <job_id>;
    runs_on: RisingWave
    since: v2.6.0
  - risk: read-only
    text: See which job it is.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs WHERE job = <job_id>;
    runs_on: RisingWave
    before: v2.6.0
  - risk: interrupts
    text: >-
      To keep the job when recovery loops, restart the meta node once more, which aborts any
      foreground `CREATE`. `pause_on_next_bootstrap` has cleared itself, so that start is not paused
      unless `pause_on_next_bootstrap_offline` is set.
  - risk: destructive
    text: >-
      To get the paused start, cancel the job, set `pause_on_next_bootstrap` again and restart the
      meta node.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: >-
      Everything that the job has backfilled, and any foreground `CREATE` running at the restart.
provenance: {origin: model-written, verified: true}
