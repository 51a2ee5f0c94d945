id: parallel-cdc-missing-split-mutation
area: backfill
severity: critical
family: broken-invariant
tags: [cdc, backfill, postgres, barrier]
messages:
  - template: ParallelizedCdcBackfillExecutor expects either Mutation::Add or Mutation::Update to initialize CDC table snapshot splits.
    sites:
      - path: src/stream/src/executor/backfill/cdc/cdc_backill_v2.rs
        line: 168
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=640 error=Executor error: ParallelizedCdcBackfillExecutor expects either Mutation::Add or Mutation::Update to initialize CDC table snapshot splits.
meaning: >-
  A parallel CDC backfill actor was started without being told which key ranges to copy. The meta
  node sends the ranges on the actor's first barrier, in an `Add` or `Update` mutation, and this
  barrier had neither.
trigger: >-
  The first barrier reaches a new actor of a PostgreSQL CDC table that has `backfill.parallelism`
  above 0.
situations:
  - >-
    A fault in how the meta node built the barrier that creates the actor.
solutions:
  - risk: read-only
    text: >-
      See whether the recovery that followed succeeded. It starts actors with an `Add` mutation, so
      one occurrence can heal by itself.
    command: >-
      SELECT rw_recovery_status(), database_name, recovery_state FROM rw_catalog.rw_recovery_info;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: >-
      See whether the recovery that followed succeeded. It starts actors with an `Add` mutation, so
      one occurrence can heal by itself.
    command: >-
      SELECT rw_recovery_status(); SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs
      WHERE event_type LIKE '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
  - risk: read-only
    text: >-
      Check that the split counts move again, and note for a bug report which DDL or scaling came
      just before.
    command: SELECT * FROM rw_catalog.rw_cdc_progress;
    runs_on: RisingWave
    since: v2.6.0
  - risk: destructive
    text: >-
      If the error keeps returning, recreate the table without `backfill.parallelism`, which selects
      the serial executor.
    loses: The table, its dependants and the splits already copied.
example_fix:
  before: >-
    CREATE TABLE orders (*) WITH (backfill.parallelism = '8') FROM pg_source TABLE 'public.orders';
  after: CREATE TABLE orders (*) FROM pg_source TABLE 'public.orders';
prevention:
  - Keep meta and compute nodes on one release while a parallel CDC backfill runs.
related:
  - id: parallel-cdc-backfill-not-implemented
    relation: similar
provenance: {origin: model-written, verified: true}
