id: snapshot-backfill-epoch-unrecorded
area: barrier
severity: critical
family: broken-invariant
tags: [recovery, backfill, meta]
messages:
  - template: recovered snapshot backfill job {job_id} has not filled snapshot epoch to upstream {table_id}
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 534
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: recovered snapshot backfill job {job_id} to upstream {table_id} has not set snapshot epoch
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 800
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: snapshot backfill job {job_id} has not set snapshot epoch
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 808
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'recovered snapshot backfill job has not filled snapshot epoch: {info}'
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 169
        commit: b6524f9d6ad9156d54afb47194bfd7d59353e153
        release: v2.4.0
example: |
  ERROR recovery_attempt: risingwave_meta::barrier::worker: recovery failed error=recovered snapshot backfill job 97 has not filled snapshot epoch to upstream 42
meaning: >-
  A half-built job's plan does not say which snapshot it was reading. Without that epoch the
  backfill cannot go on, and recovery fails.
trigger: Recovery reloads a job that is still in snapshot backfill.
situations:
  - The job was kept as creating although its snapshot epoch never reached the meta store.
solutions:
  - risk: read-only
    text: >-
      Identify the job and note when it was submitted, relative to the crash or upgrade.
    command: >-
      SELECT ddl_statement, initialized_at FROM rw_catalog.rw_ddl_progress WHERE ddl_id = <job_id>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Cancel the job; a fresh `CREATE` picks a new epoch.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: Whatever the job had read of the old snapshot.
related:
  - id: recovered-job-no-snapshot-info
    relation: same-check
  - id: scan-snapshot-epoch-not-set
    relation: similar
provenance: {origin: model-written, verified: true}
