id: exchange-term-mismatch
area: barrier
severity: warning
family: recovery
tags: [barrier, recovery, exchange]
symptom: true
messages:
  - template: take receiver {actor_ids} on unmatched term_id {term_id} to current term_id {current_term_id}
    sites:
      - path: src/stream/src/task/barrier_worker/mod.rs
        line: 526
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: take receiver on unmatched term_id
    sites:
      - path: src/stream/src/task/barrier_worker/mod.rs
        line: 523
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_stream::task::barrier_worker: take receiver on unmatched term_id ids=(412, 398) term_id="5b1c0e52" current_term_id="e07a9d14"
meaning: >-
  Two compute nodes disagree on which recovery they are in. Each global recovery has its own term
  id, and a request for a data channel from another term is refused.
trigger: An actor connects to its upstream on a node that has been reset to another term.
situations:
  - Recoveries follow each other quickly, and actors of the previous one are still connecting.
  - One node has lost contact with meta and missed the reset.
solutions:
  - risk: read-only
    text: Ignore a few of these around a recovery, and look instead for what caused the recovery.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%FAIL%' OR event_type = 'GLOBAL_RECOVERY_START' ORDER BY timestamp DESC LIMIT 10;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If one compute node goes on presenting an old term, check its connection to the meta node and
      restart it.
provenance: {origin: model-written, verified: true}
