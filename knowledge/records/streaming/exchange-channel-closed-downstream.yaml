id: exchange-channel-closed-downstream
area: streaming
severity: error
family: recovery
tags: [exchange, recovery]
symptom: true
messages:
  - template: 'exchange channel to downstream actor {downstream_actor_id} closed unexpectedly'
    sites:
      - path: src/stream/src/executor/exchange/error.rs
        line: 91
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to send message to actor {downstream_actor_id}: {message}'
    sites:
      - path: src/stream/src/executor/exchange/output.rs
        line: 79
        commit: c02ae2c68ba0b6fc4e1313f5e816e7defe1d0087
        release: v0.18.0
example: |
  actor exit with error actor_id=18 error=exchange channel to downstream actor 44 closed unexpectedly
meaning: >-
  An actor could not hand its output on, because the receiver is gone. The real failure is
  elsewhere, often further down the graph, so the job named by this actor may be innocent.
trigger: A dispatcher sends a chunk or barrier into a channel whose reader has exited.
situations:
  - A sink or view that reads this job failed.
  - The compute node that hosted the receiver crashed.
solutions:
  - risk: read-only
    text: Find the receiver's job. Ask soon, as actor ids can change at recovery.
    command: >-
      SELECT name, ddl_type FROM rw_catalog.rw_actor_id_to_ddl WHERE actor_id =
      <downstream_actor_id>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Search all compute logs for that actor's own `actor exit with error` line, or for a panic at
      the same second.
provenance: {origin: model-written, verified: true}
