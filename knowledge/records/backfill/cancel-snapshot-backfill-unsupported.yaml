id: cancel-snapshot-backfill-unsupported
area: backfill
severity: error
family: unsupported-operation
tags: [backfill, ddl]
messages:
  - template: cannot cancel creating streaming job, the job will continue creating until created or recovery
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 1020
        commit: da6dfe51d5d4222b8825f57e74bde7ee5df1a911
        release: v2.7.0
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: cannot cancel creating streaming job, the job will continue creating until created or recovery
meaning: >-
  This release cannot stop a job while it is in snapshot backfill, so its actors keep running. From
  v2.8.0 such a job can be cancelled.
trigger: >-
  A cancellation targets a running job that was created with `streaming_use_snapshot_backfill` on.
situations:
  - A large backfill was started by mistake on v2.7 or a similar release.
solutions:
  - risk: read-only
    text: See whether the job is still listed, and what else is being created.
    command: SHOW JOBS;
    runs_on: RisingWave
  - risk: destructive
    text: Follow the cancellation with a recovery, which is when the actors stop.
    command: RECOVER;
    runs_on: RisingWave
    loses: >-
      The job's progress, any foreground `CREATE` running in other sessions, and writes not yet
      checkpointed.
references:
  - title: Change that made these jobs cancellable
    url: https://github.com/risingwavelabs/risingwave/pull/24286
provenance: {origin: model-written, verified: true}
