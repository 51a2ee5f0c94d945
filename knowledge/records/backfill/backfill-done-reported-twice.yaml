id: backfill-done-reported-twice
area: backfill
severity: critical
family: broken-invariant
tags: [backfill, meta, panic]
messages:
  - template: should not report done multiple times
    sites:
      - path: src/meta/src/barrier/progress.rs
        line: 147
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/meta/src/barrier/progress.rs:147:42:
  should not report done multiple times
meaning: >-
  The meta node crashed because an actor sent progress after it had declared its backfill complete.
  The tracker counts finished actors and cannot accept a second report from one.
trigger: >-
  A collected barrier holds a report from an actor already marked done, while its job is still being
  created.
situations:
  - An executor's bookkeeping is wrong; nothing in the SQL is invalid.
solutions:
  - risk: read-only
    text: >-
      The tracker is rebuilt when meta restarts. A foreground `CREATE` is lost with the crash; check
      that a background job moves on, and keep its statement for a bug report.
    command: SHOW JOBS;
    runs_on: RisingWave
  - risk: destructive
    text: If the same job brings meta down again, cancel it as soon as meta is up.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: That job's backfill.
related:
  - id: progress-for-untracked-actor
    relation: similar
provenance: {origin: model-written, verified: true}
