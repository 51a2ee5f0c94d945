id: recovery-actor-worker-missing
area: barrier
severity: error
family: recovery
tags: [recovery, meta, scaling]
messages:
  - template: worker_id {worker_id} of actor {actor_id} do not exist
    sites:
      - path: src/meta/src/barrier/mod.rs
        line: 168
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: worker evicted, wait for online.
    sites:
      - path: src/meta/src/barrier/recovery.rs
        line: 1110
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
example: |
  WARN risingwave_meta::barrier::worker: rendered runtime info failed validation database_id=1 err=worker_id 6 of actor 1440 do not exist
meaning: >-
  A recovery attempt placed an actor on a compute node that is not among the active ones. The
  attempt is thrown away, and the next one starts from a new list of nodes.
trigger: The actor layout is checked against the live streaming nodes before the first barrier.
situations:
  - >-
    In older releases, which stored actor locations, a compute node expired around the time of the
    recovery. v3.0.3 places actors on the same list that it checks, so there it points to a bug.
solutions:
  - risk: read-only
    text: >-
      Watch whether the set of nodes is stable; a node that keeps crashing spoils attempt after
      attempt.
    command: SELECT id, host, state, started_at FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Bring the missing compute node back or let it stay away, but stop it flapping.
  - risk: interrupts
    text: >-
      If the nodes are steady and the same worker id keeps appearing, restart the meta node;
      foreground `CREATE`s do not survive that.
related:
  - id: worker-not-connected
    relation: similar
provenance: {origin: model-written, verified: true}
