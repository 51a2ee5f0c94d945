id: source-backfill-state-undecodable
area: backfill
severity: critical
family: corrupt-state
tags: [backfill, source, state, upgrade, recovery]
messages:
  - template: 'invalid type: {found}, expected struct BackfillStateWithProgress'
    third_party: serde
    sites:
      - path: src/stream/src/executor/source/source_backfill_executor.rs
        line: 80
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'missing field `num_consumed_rows`'
    third_party: serde
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=214 error=Executor error: invalid type: string "Finished", expected struct BackfillStateWithProgress
meaning: >-
  A job on a shared source cannot read the backfill progress that it saved for a partition. The row
  must be a JSON object with `state` and `num_consumed_rows`.
trigger: >-
  The source backfill actor starts, or takes over a split.
situations:
  - >-
    The row was written by a release with another layout: v2.0.1 saved the bare state, without the
    object around it.
solutions:
  - risk: read-only
    text: >-
      Find the job's state table, and select from it to see the saved JSON.
    command: >-
      SELECT name, job_id FROM rw_catalog.rw_internal_tables WHERE name LIKE '%sourcebackfill%';
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Drop the job that reads the source and create it again.
    loses: >-
      Its rows and dependants; only what the topic still retains can be read again.
related:
  - {id: cdc-state-backfill-finished, relation: similar}
provenance: {origin: model-written, verified: true}
