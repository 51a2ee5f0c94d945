id: partial-graph-suspended
area: barrier
severity: error
family: recovery
tags: [barrier, recovery, exchange]
symptom: true
messages:
  - template: partial graph suspended
    sites:
      - path: src/stream/src/task/barrier_worker/mod.rs
        line: 549
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: partial graph resetting
    sites:
      - path: src/stream/src/task/barrier_worker/mod.rs
        line: 552
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: partial graph reset
    sites:
      - path: src/stream/src/task/barrier_worker/managed_state.rs
        line: 487
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: suspend partial graph on error
    sites:
      - path: src/stream/src/task/barrier_worker/mod.rs
        line: 1034
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=58 error=Executor error: gRPC request to compute service failed: Internal error: partial graph suspended
meaning: >-
  A compute node has halted a group of actors and is waiting for them to be rebuilt. A partial graph
  is one database's jobs, or a single job in snapshot backfill. Actors elsewhere that try to connect
  to the group are refused meanwhile.
trigger: An actor in the group fails, or the meta node resets the group.
situations:
  - The first failure was on the node that answered, and other nodes log this as an echo.
  - A job in snapshot backfill was cancelled, which resets its graph.
solutions:
  - risk: read-only
    text: >-
      If the graph was suspended, go to the node that did it. Its line `suspend partial graph on
      error` carries `failed_actor` and the real `err`.
    unless: {says: [failed_actor]}
  - risk: read-only
    text: Confirm that the cluster and the database are both running again.
    command: >-
      SELECT rw_recovery_status(), database_name, recovery_state FROM rw_catalog.rw_recovery_info;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: >-
      Confirm that the cluster is `RUNNING` again, and that the database's last recovery succeeded.
    command: >-
      SELECT rw_recovery_status(); SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs
      WHERE event_type LIKE '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
related:
  - id: exchange-term-mismatch
    relation: similar
provenance: {origin: model-written, verified: true}
