id: snapshot-backfill-change-log-missing
area: barrier
severity: critical
family: corrupt-state
tags: [recovery, backfill, hummock, state]
messages:
  - template: upstream table {table_id} on epoch {upstream_epoch} has lagged downstream on epoch {downstream_epoch} but no table change log
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 594
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: resolved first log epoch {epochs} on table {table_id} not matched with downstream committed epoch {downstream_epoch}
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 583
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR recovery_attempt: risingwave_meta::barrier::worker: recovery failed error=upstream table 42 on epoch 9876543210987520 has lagged downstream on epoch 9876500000014336 but no table change log
meaning: >-
  An unfinished snapshot backfill cannot catch up, because its upstream's change log does not reach
  back to where the job stopped. The changes in between cannot be replayed, so recovery gives up
  rather than skip them.
trigger: Recovery collects the epochs that a lagging snapshot backfill job has yet to consume.
situations:
  - >-
    The upstream's log was truncated or not written although the job still needed it.
solutions:
  - risk: read-only
    text: The id in the message is the upstream. List the unfinished jobs that scan it.
    command: >-
      SELECT job_id, backfill_type FROM rw_catalog.rw_backfill_info WHERE
      backfill_target_relation_id = <table_id>;
    runs_on: RisingWave
    since: v2.5.0
  - risk: read-only
    text: >-
      The id in the message is the upstream. List the unfinished jobs, and find those that read it.
    command: SHOW JOBS;
    runs_on: RisingWave
    before: v2.5.0
  - risk: destructive
    text: >-
      Cancel the unfinished job and create it again, from a new snapshot. Leave the upstream alone.
    loses: The partial result of the cancelled job.
related:
  - id: snapshot-backfill-epoch-unrecorded
    relation: similar
  - id: cross-database-retention-exceeded
    relation: similar
provenance: {origin: model-written, verified: true}
