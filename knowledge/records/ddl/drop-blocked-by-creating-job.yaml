id: drop-blocked-by-creating-job
area: ddl
severity: error
family: conflict
tags: [ddl, backfill]
messages:
  - template: "can not drop {count} creating streaming job, please cancel them firstly"
    sites:
      - path: src/meta/src/controller/catalog/drop_op.rs
        line: 260
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Permission denied: PermissionDenied: can not drop 2 creating streaming job, please cancel them firstly
meaning: >-
  The drop would take with it streaming jobs that are still being created, so it was refused.
  Nothing was dropped.
trigger: >-
  A cascading drop or `DROP DATABASE` reaches a job that has not finished its backfill, or a table
  is dropped while an index on it is being built.
situations:
  - >-
    A materialized view or sink on the table is still backfilling in the background.
solutions:
  - risk: read-only
    text: >-
      List the unfinished jobs. If they are nearly done, wait for them.
    command: >-
      SHOW JOBS;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      If you cannot wait, cancel the unfinished jobs that depend on the object, and repeat the drop.
    command: >-
      CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: >-
      The cancelled jobs and their backfill progress, then everything that the drop removes.
known_bugs:
  - {issue: 26550}
related:
  - {id: drop-blocked-by-dependants, relation: similar}
provenance: {origin: model-written, verified: true}
