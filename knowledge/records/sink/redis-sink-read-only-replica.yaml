id: redis-sink-read-only-replica
area: sink
severity: error
family: external-system
tags: [sink, redis]
messages:
  - template: 'ReadOnly: You can''t write against a read only replica'
    third_party: Redis
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1002
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Executor error: Sink error: Redis error: An error was signalled by the server - ReadOnly: You can't write against a read only replica.
meaning: The sink is connected to a Redis replica, which takes no writes.
trigger: >-
  `redis.url` names a reader endpoint, or a node that a failover has demoted.
solutions:
  - risk: read-only
    text: Ask the node in `redis.url` for its role. A replica also prints its primary's address.
    command: ROLE
    runs_on: the target Redis
  - risk: changes-cluster
    text: >-
      Point the host name at the primary, or fail back. Each retry of the sink opens a new
      connection.
  - risk: destructive
    text: >-
      If the URL must change, recreate the sink with the primary endpoint; `redis.url` cannot be
      altered.
    loses: Undelivered changes, so keys of rows deleted meanwhile stay in Redis.
related:
  - {id: sink-target-read-only, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on Redis 7.0; `ROLE` was run on the replica. The client's wrapping is from the source
    of redis-rs 0.28 and 1.0.
