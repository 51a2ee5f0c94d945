id: redis-sink-too-few-replicas
area: sink
severity: error
family: external-system
tags: [sink, redis]
messages:
  - template: 'NOREPLICAS: Not enough good replicas to write'
    third_party: Redis
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1002
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Executor error: Sink error: Redis error: NOREPLICAS: Not enough good replicas to write.
meaning: >-
  The Redis primary refuses writes while fewer replicas follow it than `min-replicas-to-write`
  demands.
trigger: Replicas are down, or lag by more than `min-replicas-max-lag`.
solutions:
  - risk: read-only
    text: List the connected replicas and their lag.
    command: INFO replication
    runs_on: the target Redis
  - risk: changes-cluster
    text: Restore the missing Redis replicas, and the sink's next retry goes through.
related:
  - {id: redis-sink-read-only-replica, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on Redis 7.0; no step was tried. The client's wrapping is from the source of redis-rs
    0.28 and 1.0.
