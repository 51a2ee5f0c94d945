id: sink-coordination-failed
area: sink
severity: error
family: external-system
tags: [sink, meta, iceberg]
symptom: true
messages:
  - template: >-
      failed to run coordination: {cause}
    sites:
      - path: src/meta/src/manager/sink_coordination/coordinator_worker.rs
        line: 588
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: unable to build coordinator with param {param}
    sites:
      - path: src/meta/src/manager/sink_coordination/coordinator_worker.rs
        line: 557
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: unable to build sink with param {param}
    sites:
      - path: src/meta/src/manager/sink_coordination/coordinator_worker.rs
        line: 543
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: end of writer request stream
    sites:
      - path: src/meta/src/manager/sink_coordination/coordinator_worker.rs
        line: 387
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: gRPC request to connector service failed: Internal error: failed to run coordination: end of writer request stream
meaning: >-
  The coordinator that commits for all of a sink's writers stopped, or could not start. It runs on
  the meta node, which therefore needs its own access to the target. The writers fail with it.
trigger: >-
  An error while the meta node sets up or performs a coordinated sink's commits, or an order to stop
  the coordinator.
situations:
  - Compute nodes can reach the catalog or bucket, but the meta node's role or network cannot.
  - >-
    `end of writer request stream`: the meta node stopped the coordinator itself, as in a recovery.
solutions:
  - risk: read-only
    text: >-
      Read the cause in the writer's error. If the coordinator could not be built, the cause is in
      the meta node's log, after `unable to build`. Lines that print the sink's parameters may hold
      credentials; remove those before sharing.
  - risk: read-only
    text: Check whether it recurs or was a single event.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs ORDER BY timestamp DESC LIMIT
      20;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If it is an access error, give the meta node the same routes and permissions as the compute
      nodes.
related:
  - {id: sink-commit-retrying, relation: similar}
provenance: {origin: model-written, verified: true}
