id: recovery-no-parallel-units
area: barrier
severity: critical
family: resource-limit
tags: [recovery, scaling, meta]
messages:
  - template: No schedulable ParallelUnits available for fragment {fragment_id}
    sites:
      - path: src/meta/src/stream/scale.rs
        line: 1985
        commit: 9c449a5d7fe64da45883cadb716d72e6156c9536
        release: v1.9.0
  - template: No schedulable ParallelUnits available for single distribution fragment {fragment_id}
    sites:
      - path: src/meta/src/stream/scale.rs
        line: 2339
        commit: 9c449a5d7fe64da45883cadb716d72e6156c9536
        release: v1.9.0
  - template: no available parallel units for auto scaling
    sites:
      - path: src/meta/src/barrier/recovery.rs
        line: 880
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
example: |
  WARN recovery_attempt: risingwave_meta::barrier::recovery: scale actors failed error=No schedulable ParallelUnits available for fragment 27
meaning: >-
  The meta node found no compute capacity on which to place a fragment. In a recovery this usually
  means that no streaming node is registered, and attempts repeat until one is.
trigger: Automatic scaling or a reschedule runs with no usable streaming node.
situations:
  - >-
    A network partition made every compute node miss its heartbeats, and they did not register
    again.
  - The remaining nodes are cordoned or serve only queries.
solutions:
  - risk: read-only
    text: List the nodes that meta still knows.
    command: SELECT * FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: changes-cluster
    text: If no compute node is running, start one. The next recovery attempt uses it.
  - risk: interrupts
    text: >-
      Restart compute nodes that are running but absent from `rw_worker_nodes`, so that they
      register anew.
known_bugs:
  - issue: 16884
provenance: {origin: model-written, verified: true}
