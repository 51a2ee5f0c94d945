id: job-creation-cancelled
area: ddl
severity: error
family: conflict
tags: [ddl, backfill, recovery]
messages:
  - template: "job {job_id} might be cancelled manually or by recovery"
    sites:
      - path: src/meta/src/controller/utils.rs
        line: 512
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "streaming job {job_id} is cancelled"
    sites:
      - path: src/meta/src/controller/streaming_job.rs
        line: 1048
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: gRPC request to meta service failed: The operation was cancelled: Cancelled: job 2207 might be cancelled manually or by recovery
meaning: >-
  The streaming job was removed before its creation finished. During an `ALTER`, the job can be the
  replacement plan rather than the original object.
trigger: >-
  A cancel, a drop or a recovery takes the job away while a statement is still working on it.
situations:
  - >-
    Someone ran `CANCEL JOBS`, or interrupted the `CREATE` in their client.
  - >-
    A recovery cleaned up an unfinished foreground job.
solutions:
  - risk: read-only
    text: If nobody cancelled the job, look for a recovery and its cause.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs ORDER BY timestamp DESC LIMIT
      10;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Run the statement again. For a materialized view with a long backfill, first run `SET
      background_ddl = true`, so that it can resume after a recovery. Some plans, such as those with
      `VALUES`, stay in the foreground.
references:
  - title: "Monitoring statement progress"
    url: https://docs.risingwave.com/operate/monitor-statement-progress
provenance: {origin: model-written, verified: true}
