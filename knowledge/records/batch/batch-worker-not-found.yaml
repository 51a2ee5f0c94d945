id: batch-worker-not-found
area: batch
severity: error
family: not-found
tags: [batch, scaling, recovery]
messages:
  - template: "No worker node found for worker slot id: {slot}"
    sites:
      - path: src/batch/src/worker_manager/worker_node_manager.rs
        line: 160
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "No worker node found for the given worker slot id."
    sites:
      - path: src/batch/executors/src/executor/join/local_lookup_join.rs
        line: 125
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "No worker node found for parallel unit id: {unit}"
    sites:
      - path: src/frontend/src/scheduler/worker_node_manager.rs
        line: 175
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
example: |
  ERROR: Failed to run the query: Scheduler error: No worker node found for worker slot id: [12:0]
meaning: >-
  The table's partition map names a worker slot that the query cannot find, usually because its
  compute node has left the cluster. In a slot id, the number before the colon is the worker's id.
trigger: >-
  A statement is routed by a partition map that does not fit the frontend's list of nodes.
situations:
  - >-
    A compute node expired or was scaled in, and recovery has not finished.
  - >-
    The frontend has heard that the node is gone, but has not yet received the new map.
  - >-
    For the wording without an id: a lookup join was routed to a slot missing from its worker list.
solutions:
  - risk: read-only
    text: >-
      Compare the id with the live nodes, and check `rw_recovery_status()` and `rw_recovery_info`.
    command: SELECT id, host, state FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      For the wording without an id, turn lookup joins off. One through a non-covering index can
      remain in the plan, so check with `EXPLAIN`.
    command: SET batch_enable_lookup_join = false;
    runs_on: RisingWave
  - risk: interrupts
    text: If a departed node is still named, restart the frontend to fetch the maps anew.
  - risk: destructive
    text: >-
      If the error outlasts a restart of the frontend, have a superuser restart streaming from the
      last checkpoint.
    command: RECOVER;
    runs_on: RisingWave
    loses: >-
      Any foreground `CREATE` that is still backfilling, and writes that no checkpoint has covered
      yet.
known_bugs:
  - {issue: 23646}
related:
  - {id: worker-expired, relation: follows-from}
provenance: {origin: model-written, verified: true}
