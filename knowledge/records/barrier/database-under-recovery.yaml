id: database-under-recovery
area: barrier
severity: error
family: recovery
tags: [recovery, barrier, meta]
symptom: true
messages:
  - template: cluster is under recovering
    sites:
      - path: src/meta/src/barrier/context/context_impl.rs
        line: 71
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: database 1 unavailable cluster is under recovering
meaning: >-
  The command needs a barrier, and the barrier queue is closed for a recovery. Despite the wording,
  a database named before it may be the only one affected.
trigger: >-
  `FLUSH`, a write with implicit flush, or DDL on a streaming job meets a database that is
  restarting its jobs.
situations:
  - An actor in that database failed a moment earlier.
  - A compute node that ran some of its actors went away.
solutions:
  - risk: read-only
    text: >-
      Retry when both the cluster and your database are `RUNNING`; `recovery_state` alone can miss a
      cluster-wide recovery. Check first whether a failed write took effect.
    command: >-
      SELECT rw_recovery_status(), database_name, recovery_state FROM rw_catalog.rw_recovery_info;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: >-
      Retry when the cluster is `RUNNING` and your database's newest recovery event is a success.
      Check first whether a failed write took effect.
    command: >-
      SELECT rw_recovery_status(); SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs
      WHERE event_type LIKE '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
  - risk: read-only
    text: >-
      Unless someone ran `RECOVER`, look for the cause in the newest failure event or, for a
      cluster-wide recovery, in the `reason` of `GLOBAL_RECOVERY_START`.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%FAIL%' OR event_type = 'GLOBAL_RECOVERY_START' ORDER BY timestamp DESC LIMIT 10;
    runs_on: RisingWave
related:
  - id: database-reset
    relation: follows-from
provenance: {origin: model-written, verified: true}
