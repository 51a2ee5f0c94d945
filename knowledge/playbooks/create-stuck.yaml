id: create-stuck
title: A CREATE does not finish
summary: A new view, index or sink first reads all existing rows, and that backfill can be slow, paused or blocked.
alerts:
  - stream_backfill_snapshot_read_row_count
phrasings:
  - CREATE MATERIALIZED VIEW hangs
  - CREATE MATERIALIZED VIEW has been running for hours
  - creating a view takes forever
  - CREATE INDEX never finishes
  - CREATE SINK does not return
  - CREATE TABLE statement is hanging
  - backfill is stuck
  - backfill is very slow
  - backfill progress does not move
  - backfill stuck at 99.99%
  - progress stays at 0%
  - view is still backfilling
  - how long until the backfill is done
  - SHOW JOBS shows the same percentage
  - rw_ddl_progress is not changing
  - job stays in creating status
  - background DDL never completes
  - DDL job running too long
  - the new view is still building
  - dbt run hangs while building a model
  - deploy is waiting on a migration that creates a view
  - the view I created is still not ready
  - CREATE has sat at the same percent for hours
  - index build is not done yet
  - building a new view on a big table is taking too long
  - is the create statement making progress or is it dead
  - stuck creating a job
  - cancel a backfill that will not finish
  - adding an index to a large table does not end
  - how far along is the new view
checks:
  - id: barrier-age
    outcomes:
      - id: late
        meaning: A job starts, reports progress and finishes on barriers, so mend those first.
        leads_to: {playbook: barrier-stuck}
      - id: fresh
        meaning: The cluster is working, so look at the job itself.
        leads_to: {check: creating-jobs}
  - id: creating-jobs
    outcomes:
      - id: some
        meaning: Meta has the job, and is waiting for its backfill.
        leads_to: {check: rate-limit}
      - id: none
        meaning: No backfill is running. The statement has ended, or has not got as far as starting its job.
        steps:
          - risk: read-only
            text: See whether it still runs. If it names a connector, check that the outside system answers.
            runs_on: RisingWave
            command: SHOW PROCESSLIST;
          - risk: read-only
            text: See whether it failed, or a recovery removed it.
            runs_on: RisingWave
            command: |-
              SELECT "timestamp", info FROM rw_catalog.rw_event_logs
              WHERE event_type IN ('CREATE_STREAM_JOB_FAIL', 'DIRTY_STREAM_JOB_CLEAR') ORDER BY 1 DESC;
  - id: rate-limit
    outcomes:
      - id: zero
        meaning: A limit of 0 pauses the backfill. A job takes its limit from the session that created it.
        steps:
          - risk: changes-cluster
            text: Unless it was paused on purpose, let a view's backfill run, gently at first.
            runs_on: RisingWave
            command: ALTER MATERIALIZED VIEW <view> SET backfill_rate_limit = 1000;
          - risk: changes-cluster
            text: For an index or a sink, do it for each of the job's fragments in `rw_rate_limit`.
            runs_on: RisingWave
            since: v2.4.0
            command: ALTER FRAGMENT <fragment_id> SET rate_limit = 1000;
      - id: limited
        meaning: The limit may be all that makes it slow.
        steps:
          - risk: changes-cluster
            text: >-
              Raise it in steps, and watch barrier latency and memory. From v2.8.0, `ALTER SINK` takes the same
              clause.
            runs_on: RisingWave
            command: ALTER MATERIALIZED VIEW <view> SET backfill_rate_limit = <rows_per_second>;
        leads_to: {check: backfill-progress}
      - id: none
        meaning: Nothing throttles the backfill.
        leads_to: {check: backfill-progress}
  - id: backfill-progress
    question: Does its row count rise?
    steps:
      - risk: read-only
        text: Run this twice, a minute apart. Go by the count, since the percentage rests on an estimate.
        runs_on: RisingWave
        command: SELECT ddl_id, progress FROM rw_catalog.rw_ddl_progress;
    outcomes:
      - id: rising
        label: It rises
        meaning: The job is only slow. `99.99%` means that the estimate was too low, not that it is nearly done.
        steps:
          - risk: read-only
            text: See which upstream table is still being read.
            runs_on: RisingWave
            since: v2.5.0
            command: SELECT job_name, upstream_table_name, progress FROM rw_catalog.rw_fragment_backfill_progress;
          - risk: read-only
            text: Let it finish. A recovery drops an unfinished job that was not created with `background_ddl`.
      - id: flat
        label: It stands still
        meaning: >-
          The job's own operators are not taking rows, a source that it reads is not delivering them, or the
          cluster was paused.
        steps:
          - risk: read-only
            text: If it reads a source, look for `stream source reader error` in the compute nodes' logs.
          - risk: destructive
            text: Only if you give the job up, cancel it by its id in `SHOW JOBS`.
            runs_on: RisingWave
            command: CANCEL JOBS <ddl_id>;
            loses: The new job and all of its backfill progress.
        leads_to: {playbook: backpressure}
      - id: catching-up
        label: It says LogStore or Finishing
        meaning: >-
          The old rows are read, and the job is catching up with the changes made since. It ends if the lag that
          it shows shrinks. If that grows, the job is slower than its input.
        leads_to: {playbook: backpressure}
      - id: cdc-source
        label: Initializing CDC source
        meaning: The new source is waiting for its first position in the upstream database's log.
        steps:
          - risk: read-only
            text: Search each compute node's log, and paste what you find to the bot.
            runs_on: shell
            command: kubectl logs <compute_pod> --since=1h | grep -E 'Producer failure|terminated with error|source reader error'
references:
  - {title: Monitoring a statement's progress, url: 'https://docs.risingwave.com/operate/monitor-statement-progress'}
provenance: {origin: model-written, verified: true}
