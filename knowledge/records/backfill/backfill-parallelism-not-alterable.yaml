id: backfill-parallelism-not-alterable
area: backfill
severity: error
family: unsupported-operation
tags: [backfill, scaling]
messages:
  - template: Cannot alter the job {job_id} because it is a non-reschedulable background backfill job
    sites:
      - path: src/meta/src/stream/stream_manager.rs
        line: 858
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: Cannot alter the job 155 because it is a non-reschedulable background backfill job
meaning: >-
  This job's backfill parallelism cannot be changed on the fly. Its kind of backfill, such as a
  same-database snapshot backfill, does not support online rescaling.
trigger: >-
  `ALTER ... SET BACKFILL_PARALLELISM` names a background job that is still in such a backfill.
situations:
  - A view was created with the default snapshot backfill and turns out too slow or too heavy.
solutions:
  - risk: changes-cluster
    text: >-
      For a same-database snapshot backfill, record the new value. It takes effect at the next
      recovery.
    command: ALTER MATERIALIZED VIEW <view> SET BACKFILL_PARALLELISM = 8 DEFERRED;
    runs_on: RisingWave
    since: v3.0.0
  - risk: changes-cluster
    text: >-
      If the speed is bearable, let the backfill finish, and use `SET PARALLELISM` afterwards.
  - risk: destructive
    text: >-
      To apply a `DEFERRED` value at once, have a superuser restart all streaming jobs.
    command: >-
      RECOVER;
    runs_on: RisingWave
    loses: >-
      Any foreground `CREATE` in progress, and writes acknowledged after the last checkpoint.
    since: v3.0.0
provenance: {origin: model-written, verified: true}
