id: recovery-waiting-for-workers
area: barrier
severity: critical
family: resource-limit
tags: [recovery, scaling, meta]
messages:
  - template: 'waiting for new workers to join, elapsed: {seconds}s'
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 693
        commit: b6524f9d6ad9156d54afb47194bfd7d59353e153
        release: v2.4.0
  - template: 'waiting for new worker to join, elapsed: {seconds}s'
    sites:
      - path: src/meta/src/barrier/recovery.rs
        line: 236
        commit: 91621f689241b9d97081dd4fa1ca18f4972deda1
        release: v0.1.17
example: |
  WARN recovery_attempt: risingwave_meta::barrier::context::recovery: waiting for new workers to join, elapsed: 185s
meaning: >-
  Recovery has actors from a lost compute node and no free slots to put them in. Streaming stands
  still while it waits. v3.0.3 no longer has this step; it lays actors out afresh on the nodes that
  exist.
trigger: An older release recovers by migrating actors after a compute node has expired.
situations:
  - A compute node was removed without first moving its actors away.
  - Nodes came back with fewer CPUs, and so fewer slots.
solutions:
  - risk: read-only
    text: Compare the present nodes and their slots with what the cluster had.
    command: SELECT id, host, state, parallelism FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Start a compute node to replace the missing one. Scale in after the recovery.
  - risk: interrupts
    text: >-
      If no node can be added, restart the remaining compute nodes with a `--parallelism` that makes
      up the old total.
related:
  - id: recovery-no-parallel-units
    relation: similar
references:
  - title: Recovery failure
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-recovery-failure
provenance: {origin: model-written, verified: true}
