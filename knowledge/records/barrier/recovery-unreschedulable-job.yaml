id: recovery-unreschedulable-job
area: barrier
severity: critical
family: unsupported-operation
tags: [recovery, backfill, meta]
messages:
  - template: 'Recovery for unreschedulable background jobs is not yet implemented. This path is triggered when the following jobs have at least one scan type that is not reschedulable: {job_ids}.'
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 684
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Recovery for unreschedulable creating jobs is not yet implemented. This path is triggered when the following jobs have at least one scan type that is not reschedulable: {job_ids}.'
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 937
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR recovery_attempt: risingwave_meta::barrier::worker: recovery failed error=Recovery for unreschedulable background jobs is not yet implemented. This path is triggered when the following jobs have at least one scan type that is not reschedulable: {131}.
meaning: >-
  The whole cluster cannot recover while the listed unfinished jobs exist. They use a scan, such as
  no-shuffle backfill, whose progress cannot be moved to a new actor layout. Waiting will not help.
trigger: A global recovery, a restart included, finds such a job still being created.
situations:
  - >-
    The job was started in the background with both `streaming_use_arrangement_backfill` and
    snapshot backfill off.
solutions:
  - risk: read-only
    text: Copy the statements of the jobs in braces.
    command: SELECT ddl_id, ddl_statement FROM rw_catalog.rw_ddl_progress;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Cancel each job that the message lists. When the cluster runs again, resubmit them with the
      backfill settings at their defaults.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: The backfill done so far by those jobs.
prevention:
  - Do not combine `background_ddl` with `streaming_use_arrangement_backfill = false`.
related:
  - id: no-shuffle-backfill-unfinished
    relation: similar
provenance: {origin: model-written, verified: true}
