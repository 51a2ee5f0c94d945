id: barrier-send-to-actor-failed
area: barrier
severity: error
family: recovery
tags: [barrier, recovery]
symptom: true
messages:
  - template: 'Failed to send barrier with epoch {epoch} to actor {actor_id}: {reason}'
    sites:
      - path: src/stream/src/error.rs
        line: 68
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to send barrier to actor {actor_id}: {error}'
    sites:
      - path: src/stream/src/task/barrier_manager.rs
        line: 158
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
  - template: failed to send to registered sender
    sites:
      - path: src/stream/src/task/barrier_worker/managed_state.rs
        line: 243
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::barrier_worker: suspend partial graph on error err=Failed to send barrier with epoch 9876543210987520 to actor 311: failed to send to registered sender
meaning: >-
  A compute node tried to hand a barrier to an actor that was not there to take it. Usually the
  actor had already failed and the closed channel was noticed first, so the actor's own error is the
  cause.
trigger: >-
  The next barrier is injected just after a source or other barrier-receiving actor has failed.
situations:
  - A connector failed while starting, and its actor ended between two barriers.
solutions:
  - risk: read-only
    text: On the same node, search the log for `actor exit with error` with this actor's id.
    unless: {says: [actor exit with error]}
  - risk: read-only
    text: Identify the job that the actor belonged to. Actor ids can change with a recovery.
    command: >-
      SELECT f.table_id AS job_id FROM rw_catalog.rw_actors a JOIN rw_catalog.rw_fragments f ON
      f.fragment_id = a.fragment_id WHERE a.actor_id = <actor_id>;
    runs_on: RisingWave
related:
  - id: partial-graph-suspended
    relation: causes
references:
  - title: Why injection sees a failure first
    url: https://github.com/risingwavelabs/risingwave/pull/17672
provenance: {origin: model-written, verified: true}
