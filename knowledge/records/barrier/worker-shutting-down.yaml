id: worker-shutting-down
area: barrier
severity: warning
family: recovery
tags: [barrier, meta, scaling]
messages:
  - template: worker node {worker_id} is shutting down
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 484
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: shutdown with running actors, scaling or migration will be triggered
    sites:
      - path: src/stream/src/task/barrier_worker/mod.rs
        line: 449
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: The cluster is recovering
    3: worker node 7 is shutting down
meaning: >-
  A compute node was told to stop and announced it to the meta node. Any actors on it are not handed
  over live: their databases recover from the last checkpoint.
trigger: The compute process gets a termination signal.
situations:
  - A rolling upgrade, node drain or scale-in.
  - Kubernetes evicted the pod.
solutions:
  - risk: read-only
    text: If nobody planned it, find out what stopped the pod.
    command: kubectl get events --sort-by=.lastTimestamp
    runs_on: shell
  - risk: read-only
    text: >-
      Check that enough streaming nodes are left, or that the replacement has joined, before
      retrying any DDL that failed.
    command: SELECT id, host, state, started_at FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
prevention:
  - Do not restart compute nodes while a foreground `CREATE` is backfilling.
related:
  - id: cluster-is-recovering
    relation: causes
provenance: {origin: model-written, verified: true}
