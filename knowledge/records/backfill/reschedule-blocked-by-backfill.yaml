id: reschedule-blocked-by-backfill
area: backfill
severity: error
family: conflict
tags: [backfill, scaling]
messages:
  - template: cannot reschedule jobs {job_ids} when creating jobs with unreschedulable backfill fragments
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 1180
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: cannot reschedule when creating streaming job with snapshot backfill
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 1033
        commit: da6dfe51d5d4222b8825f57e74bde7ee5df1a911
        release: v2.7.0
  - template: Cannot alter the job {job_id} because it is blocked by creating unreschedulable backfill jobs
    sites:
      - path: src/meta/src/stream/stream_manager.rs
        line: 813
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: cannot reschedule jobs [42] when creating jobs with unreschedulable backfill fragments
meaning: >-
  A running backfill keeps the job from being rescaled right now. Same-database snapshot
  backfills and no-shuffle backfills cannot be rescaled online, and they hold the fragments tied to
  them in place too. With the `when creating streaming job with snapshot backfill` wording,
  unrelated jobs of the same database are refused as well.
trigger: A reschedule, as by `ALTER ... SET PARALLELISM`, touches such a job or its upstream.
situations:
  - Nodes were added to speed up a backfill that had already begun.
solutions:
  - risk: read-only
    text: Find the unfinished job and how far it has come.
    command: SELECT ddl_id, ddl_statement, progress FROM rw_catalog.rw_ddl_progress;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Repeat the change after the backfill completes. If a rate limit is slowing it, lift that; a
      running snapshot backfill obeys this from v2.8.0.
    command: ALTER MATERIALIZED VIEW <view> SET backfill_rate_limit = DEFAULT;
    runs_on: RisingWave
prevention:
  - >-
    Scale out before a large `CREATE`, and size the backfill with
    `streaming_parallelism_for_backfill`.
related:
  - id: backfill-parallelism-not-alterable
    relation: similar
provenance: {origin: model-written, verified: true}
