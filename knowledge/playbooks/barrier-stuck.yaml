id: barrier-stuck
title: Barriers are slow or stuck
summary: Views go stale and DDL hangs when barriers stop getting through, so find what holds them.
alerts:
  - Too Many Barriers
  - Barrier pending for too long
  - all_barrier_nums
  - in_flight_barrier_nums
  - last_committed_barrier_time
  - meta_barrier_duration_seconds
  - stream_barrier_inflight_duration_seconds
  - stream_barrier_sync_storage_duration_seconds
phrasings:
  - barrier latency is high
  - barrier latency keeps climbing
  - barrier latency spiked to minutes
  - barriers are stuck
  - barriers piling up
  - number of in-flight barriers is growing
  - no barrier has completed
  - barrier not being collected
  - uncommitted barriers pending
  - checkpoints are not completing
  - checkpoint takes too long
  - last checkpoint was long ago
  - epoch is not advancing
  - no epoch committed
  - materialized views are stale
  - materialized view stopped updating
  - all views are frozen
  - views show old data and do not refresh
  - data freshness is bad, results are delayed
  - streaming is stuck across the whole cluster
  - everything is frozen but there are no errors
  - the pipeline has stalled and nothing moves
  - FLUSH hangs
  - DROP MATERIALIZED VIEW hangs
  - cannot drop a sink or table, the statement never returns
  - ALTER hangs
  - every DDL statement is blocked
  - inserted rows do not become visible
  - INSERT hangs
  - now() is stuck in the past
  - the view has not changed for an hour
  - views lag behind their tables by minutes
  - results are out of date everywhere
  - nothing is being processed any more
  - end-to-end latency is high
  - checkpoint age is too high
  - checkpoint duration went from seconds to minutes
  - barrier count only goes up
  - DROP has been waiting for a long time
  - dashboards show yesterday's numbers
  - queries answer but the numbers never change
  - every view is frozen at the same moment
  - ALTER TABLE is still waiting, and so is other DDL
checks:
  - id: barrier-age
    outcomes:
      - id: late
        meaning: Changes become durable only when a barrier completes, and most DDL waits for one too.
        leads_to: {check: recent-recoveries}
      - id: fresh
        meaning: Barriers flow, so a stale view is probably not being sent new rows.
        leads_to: {playbook: source-idle}
  - id: recent-recoveries
    outcomes:
      - id: some
        meaning: Something is failing, and each recovery discards the barriers in flight.
        leads_to: {playbook: recovery-loop}
      - id: none
        meaning: No failure is on record, so the barrier is probably waiting for something.
        leads_to: {check: write-stall}
  - id: write-stall
    outcomes:
      - id: stalled
        meaning: Actors cannot write their state until compaction catches up, and the barrier waits for them.
        leads_to: {playbook: write-stall}
      - id: none
        meaning: Storage is taking writes.
        leads_to: {check: creating-jobs}
  - id: creating-jobs
    outcomes:
      - id: some
        meaning: >-
          Unless it has a rate limit, a backfill reads as fast as it can. It is the first suspect if the delay
          began with it.
        steps:
          - risk: changes-cluster
            text: >-
              If the new job is a view, slow it down. The change travels with a barrier, so it may take as long
              as one.
            runs_on: RisingWave
            command: ALTER MATERIALIZED VIEW <view> SET backfill_rate_limit = 500;
          - risk: destructive
            text: If the other jobs cannot wait, cancel the new one. Its id is in `SHOW JOBS`.
            runs_on: RisingWave
            command: CANCEL JOBS <ddl_id>;
            loses: The new job and all of its backfill progress.
        leads_to: {playbook: backpressure}
      - id: none
        meaning: A running job is the likely cause. Barriers queue behind the rows that it has yet to process.
        leads_to: {playbook: backpressure}
references:
  - {title: High latency, url: 'https://docs.risingwave.com/performance/troubleshoot-high-latency'}
provenance: {origin: model-written, verified: true}
