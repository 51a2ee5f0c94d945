id: alter-blocked-by-creating-job
area: ddl
severity: error
family: conflict
tags: [ddl, schema-change, backfill]
messages:
  - template: "job is being altered or referenced by some creating jobs"
    sites:
      - path: src/meta/src/controller/streaming_job.rs
        line: 1162
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Permission denied: PermissionDenied: job is being altered or referenced by some creating jobs
meaning: >-
  The object's plan cannot be replaced right now. Usually another `ALTER` on it is in progress, or a
  materialized view that reads it is still being created.
trigger: >-
  A schema change such as `ADD COLUMN` overlaps with one of those.
situations:
  - >-
    A view on the table is backfilling in the background.
  - >-
    An automatic CDC schema change arrives during such a backfill.
solutions:
  - risk: read-only
    text: >-
      See what is being created, and how far it is.
    command: >-
      SELECT ddl_id, ddl_statement, progress FROM rw_catalog.rw_ddl_progress;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Repeat the change when the other `ALTER` or `CREATE` has finished.
  - risk: destructive
    text: >-
      If the change cannot wait, cancel the job that is being created, and create it again
      afterwards. `SHOW JOBS` gives its id.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: >-
      That job's backfill progress.
related:
  - {id: concurrent-schema-change, relation: similar}
provenance: {origin: model-written, verified: true}
