id: redis-sink-out-of-memory
area: sink
severity: error
family: resource-limit
tags: [sink, redis, memory]
messages:
  - template: 'OOM: command not allowed when used memory > ''maxmemory'''
    third_party: Redis
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1002
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Executor error: Sink error: Redis error: Pipeline failure: [(Index 0, error: "OOM": command not allowed when used memory > 'maxmemory'.)]
meaning: >-
  Redis has reached its `maxmemory` and refuses the sink's writes. RisingWave's own memory is not
  the problem.
trigger: >-
  Redis is full, and its eviction policy finds nothing to remove. The sink sets no expiry on its
  keys.
solutions:
  - risk: read-only
    text: Compare `used_memory_human` with `maxmemory_human`, and note `maxmemory_policy`.
    command: INFO memory
    runs_on: the target Redis
  - risk: changes-cluster
    text: >-
      If the host has memory to spare, raise the limit, here and in Redis's configuration. On a
      managed service, pick a larger node.
    command: CONFIG SET maxmemory <more_bytes>
    runs_on: the target Redis
  - risk: destructive
    text: Only if all of this Redis is a cache, let it evict.
    command: CONFIG SET maxmemory-policy allkeys-lru
    runs_on: the target Redis
    loses: The least used keys of every client. The sink writes one again only when its row changes.
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on Redis 7.0; writes passed once the limit was raised. The client's wrapping is from
    the source of redis-rs 0.28 and 1.0.
