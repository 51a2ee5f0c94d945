id: job-without-state-table
area: barrier
severity: critical
family: broken-invariant
tags: [recovery, meta, state]
messages:
  - template: job {job_id} in database {database_id} has no state table after recovery
    sites:
      - path: src/meta/src/barrier/mod.rs
        line: 200
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: job {job_id} has no state table
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 503
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR recovery_attempt: risingwave_meta::barrier::worker: recovery failed error=job 64 has no state table
meaning: >-
  A streaming job in the catalog has no state table in any of its fragments. Recovery takes a job's
  restart point from its tables, and for this one it has nothing to go by.
trigger: Recovery works out the last checkpoint of each job.
situations:
  - The job's fragment rows are incomplete in the meta store.
solutions:
  - risk: read-only
    text: Look at what is left of the job.
    command: >-
      SELECT fragment_id, flags, state_table_ids FROM rw_catalog.rw_fragments WHERE table_id =
      <job_id>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Get the job's name, so that you can copy its definition.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs WHERE id = <job_id>;
    runs_on: RisingWave
    since: v2.6.0
  - risk: read-only
    text: >-
      Get the job's name, so that you can copy its definition.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs WHERE job = <job_id>;
    runs_on: RisingWave
    before: v2.6.0
  - risk: destructive
    text: Drop the job so that the others can recover, and create it again afterwards.
    loses: >-
      The object and its dependants. A recreated sink may send its history again.
related:
  - id: state-table-not-in-hummock
    relation: same-check
provenance: {origin: model-written, verified: true}
