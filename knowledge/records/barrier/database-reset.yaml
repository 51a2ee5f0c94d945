id: database-reset
area: barrier
severity: error
family: recovery
tags: [recovery, barrier, meta]
symptom: true
messages:
  - template: database {database_id} reset
    generic: true
    sites:
      - path: src/meta/src/barrier/worker.rs
        line: 555
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: database {database_id} report failure from {worker_id}
    generic: true
    sites:
      - path: src/meta/src/barrier/worker.rs
        line: 676
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'database {database_id} reset due to node {worker_id} failure: {error}'
    generic: true
    sites:
      - path: src/meta/src/barrier/worker.rs
        line: 654
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to wait streaming job finish: database 1 reset
meaning: >-
  A database's streaming jobs were stopped, to be restarted from their last checkpoint. This line
  only announces that; the fault usually lies with an actor or a compute node. A foreground `CREATE`
  that was waiting for its backfill fails with it.
trigger: >-
  An actor in the database fails, a node that it uses is lost, or the meta node cannot inject one of
  its barriers.
situations:
  - A sink, source or storage read failed in any job of that database, not necessarily yours.
  - A compute node restarted.
solutions:
  - risk: read-only
    text: >-
      Read on to the end of the error chain. If it stops here, search the compute logs for the first
      `actor exit with error` at that time, and the meta log for `database entering recovery` or,
      without per-database isolation, `failure_recovery`.
  - risk: read-only
    text: Look up the recorded cause, and how often it has come back.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%FAIL%' OR event_type = 'GLOBAL_RECOVERY_START' ORDER BY timestamp DESC LIMIT 10;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Submit a lost `CREATE` again. Most materialized views, indexes and sinks can be built as
      background jobs, which resume after a recovery; tables and sources cannot.
    command: SET background_ddl = true;
    runs_on: RisingWave
related:
  - id: partial-graph-suspended
    relation: follows-from
provenance: {origin: model-written, verified: true}
