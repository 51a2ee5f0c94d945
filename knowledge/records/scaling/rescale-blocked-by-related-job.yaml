id: rescale-blocked-by-related-job
area: scaling
severity: error
family: conflict
tags: [scaling, backfill]
messages:
  - template: "Cannot alter the job {job_id} because the related job {other_job_id} is currently being created"
    sites:
      - path: src/meta/src/stream/stream_manager.rs
        line: 809
        commit: f07678212a8f5ffeaab0453db4b321720cadff42
        release: v2.6.0
example: |
  ERROR: gRPC request to meta service failed: Internal error: Cannot alter the job 318 because the related job 402 is currently being created
meaning: >-
  A job that is being created in the background holds up this rescaling.
trigger: >-
  `ALTER ... SET PARALLELISM` arrives while a background job is backfilling.
situations:
  - >-
    Someone tries to speed up a slow creation by scaling it or its upstream table.
solutions:
  - risk: read-only
    text: Find the unfinished job.
    command: SELECT ddl_id, ddl_statement, progress FROM rw_catalog.rw_ddl_progress;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Repeat the `ALTER` after the background job completes.
  - risk: destructive
    text: >-
      If waiting would take too long, cancel the job that is in the way, rescale, and create it
      again.
    command: CANCEL JOBS <other_job_id>;
    runs_on: RisingWave
    loses: The work that the cancelled backfill has done so far.
related:
  - {id: reschedule-blocked-by-backfill, relation: similar}
provenance: {origin: model-written, verified: true}
