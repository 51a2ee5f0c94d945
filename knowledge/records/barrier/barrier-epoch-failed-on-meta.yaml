id: barrier-epoch-failed-on-meta
area: barrier
severity: error
family: recovery
tags: [barrier, recovery, meta]
symptom: true
messages:
  - template: 'Failed to complete epoch {epoch}: {error}'
    generic: true
    sites:
      - path: src/meta/src/barrier/mod.rs
        line: 881
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
  - template: 'Failed to commit epoch {epoch}: {error}'
    generic: true
    sites:
      - path: src/meta/src/barrier/mod.rs
        line: 724
        commit: 67829cedf5f238f8160499516c3a97244b6f33ed
        release: v0.1.13
example: |
  WARN risingwave_meta::barrier: Failed to complete epoch 5100000000000000: Rpc error: gRPC error (Unknown error): transport error
meaning: >-
  The meta node of an older release gave up on a barrier, and with it on all barriers in flight.
  With recovery enabled, jobs restart from the last checkpoint. The cause follows the epoch number.
trigger: >-
  A compute node answers the barrier with an error or not at all, or the meta node fails to commit
  the result.
situations:
  - >-
    `transport error`: the connection to a compute node broke, often because it crashed or ran out
    of memory.
  - >-
    `Actor ... exit unexpectedly`: one actor failed, though the one named may be only its neighbour.
solutions:
  - risk: read-only
    text: >-
      See whether a compute node restarted at that time, and read how its log ended.
    command: >-
      kubectl logs <compute_pod> --previous
    runs_on: shell
  - risk: read-only
    text: >-
      If no compute node restarted, paste the earliest `actor exit` line from any of them.
    unless: {says: [actor exit]}
related:
  - {id: checkpoint-epoch-not-completed, relation: similar}
  - {id: process-oom-killed, relation: follows-from}
provenance: {origin: model-written, verified: true}
