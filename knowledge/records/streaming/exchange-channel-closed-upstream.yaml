id: exchange-channel-closed-upstream
area: streaming
severity: error
family: recovery
tags: [exchange, recovery]
symptom: true
messages:
  - template: 'exchange channel from local upstream actor {upstream_actor_id} closed unexpectedly'
    sites:
      - path: src/stream/src/executor/exchange/error.rs
        line: 69
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'exchange from actor {upstream_actor_id} to actor {actor_id} closed unexpectedly'
    sites:
      - path: src/stream/src/executor/merge.rs
        line: 332
        commit: c02ae2c68ba0b6fc4e1313f5e816e7defe1d0087
        release: v0.18.0
  - template: 'Union from upstream {input} closed unexpectedly'
    sites:
      - path: src/stream/src/executor/union.rs
        line: 158
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
  - template: 'upstream closed unexpectedly, please check error in upstream executors'
    sites:
      - path: src/stream/src/executor/merge.rs
        line: 234
        commit: f0917bc35a009d3961e787888e7186e7ff90cdce
        release: v0.1.12
example: |
  actor exit with error actor_id=208 error=Executor error: exchange channel from local upstream actor 203 closed unexpectedly
meaning: >-
  The actor that feeds this one has stopped. That is usually a consequence, not the cause: one
  failed actor
  closes its channels, and the actors that read them fail in turn.
trigger: An upstream actor exits without first sending a stop barrier.
situations:
  - A source, expression or storage error ended an actor further up the graph.
  - The node is tearing down its actors for a recovery.
solutions:
  - risk: read-only
    text: >-
      Read the failure that the meta node recorded.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%FAIL%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      In the compute logs, find the earliest `actor exit with error` that is not about a channel,
      and paste that.
related:
  - {id: exchange-channel-closed-remote, relation: similar}
  - {id: exchange-channel-closed-downstream, relation: similar}
provenance: {origin: model-written, verified: true}
