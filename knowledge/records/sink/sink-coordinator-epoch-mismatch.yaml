id: sink-coordinator-epoch-mismatch
area: sink
severity: warning
family: broken-invariant
tags: [sink, starrocks, meta]
messages:
  - template: current epoch is {epoch} but get request from {other_epoch}
    sites:
      - path: src/meta/src/manager/sink_coordination/coordinator_worker.rs
        line: 250
        commit: 0d15632ac8d18fbd323982b53bc2d508dc7e148a
        release: v2.0.1
example: |
  WARN risingwave_meta::manager::sink_coordination::coordinator_worker: current epoch is 7490011223344128 but get request from 7490011878704128
meaning: >-
  Parallel writers of one sink asked to commit at different checkpoints. The coordinator on the meta
  node expects them to agree.
trigger: A decoupled, coordinated sink with more than one writer, on an old release such as v2.0.
situations:
  - StarRocks sinks with parallelism above 1 fill the meta log with it.
solutions:
  - risk: changes-cluster
    text: Run the sink with one writer, so that there are no epochs to disagree.
    command: ALTER SINK <sink_name> SET PARALLELISM = 1;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Upgrade to a current release, whose coordinator no longer logs this.
known_bugs:
  - {issue: 19337, fixed_in: v2.3.0}
related:
  - {id: sink-coordination-failed, relation: similar}
provenance: {origin: model-written, verified: true}
