id: batch-no-workers
area: batch
severity: error
family: not-found
tags: [batch, scaling]
messages:
  - template: "Empty workers found"
    sites:
      - path: src/batch/src/error.rs
        line: 131
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Scheduler error: Empty workers found
meaning: >-
  The frontend knows of no compute node that can run this statement. Reads normally need a running
  node with the serving role.
trigger: >-
  A query is scheduled while the list of eligible nodes is empty.
situations:
  - >-
    The compute nodes have not registered yet, or have crashed and expired.
  - >-
    Every node was started with `--role streaming`.
solutions:
  - risk: read-only
    text: >-
      Look for a running node with `is_serving` set.
    command: >-
      SELECT host, state, is_serving, is_streaming FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Bring the compute nodes back, or add one with `--role serving` or `both`.
related:
  - {id: no-streaming-workers, relation: similar}
references:
  - title: "Dedicated compute nodes"
    url: https://docs.risingwave.com/operate/dedicated-compute-node
provenance: {origin: model-written, verified: true}
