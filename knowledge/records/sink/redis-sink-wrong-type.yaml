id: redis-sink-wrong-type
area: sink
severity: error
family: conflict
tags: [sink, redis]
messages:
  - template: 'WRONGTYPE: Operation against a key holding the wrong kind of value'
    third_party: Redis
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1002
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Executor error: Sink error: Redis error: WRONGTYPE: Operation against a key holding the wrong kind of value
meaning: >-
  A key that the sink writes to already holds another Redis type. A geospatial sink needs a sorted
  set there, and a stream sink a stream.
trigger: >-
  Another client, or an earlier sink with another `redis_value_type`, made a key of the same name.
solutions:
  - risk: read-only
    text: >-
      The message omits the key, so work it out from the sink's `key_format` or stream option, and
      ask for its type.
    command: TYPE <redis_key>
    runs_on: the target Redis
  - risk: changes-cluster
    text: >-
      If nothing else reads that key, move it aside; the next retry creates it with the right type.
      On a Redis Cluster the new name must be in the same slot, as `{orders}:old` is for `orders`.
    command: RENAMENX <redis_key> <unused_key>
    runs_on: the target Redis
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on Redis 7.0; the write passed once the key was renamed. The client's wrapping is from
    the source of redis-rs 0.28 and 1.0.
