id: redis-sink-cannot-persist
area: sink
severity: error
family: external-system
tags: [sink, redis]
messages:
  - template: 'MISCONF: Redis is configured to save RDB snapshots'
    third_party: Redis
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1002
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'MISCONF: Errors writing to the AOF file'
    third_party: Redis
    generic: true
example: |
  Executor error: Sink error: Redis error: MISCONF: Redis is configured to save RDB snapshots, but it's currently unable to persist to disk.
meaning: Redis has stopped taking writes because it cannot save to its disk.
trigger: >-
  A snapshot or append-only write fails: the disk is full or unwritable, or there is no memory to
  fork.
solutions:
  - risk: read-only
    text: See which of the `status` lines says `err`. Redis's log gives the reason.
    command: INFO persistence
    runs_on: the target Redis
  - risk: changes-cluster
    text: >-
      Free or repair Redis's disk, or free memory if its log says that it cannot fork. Then save;
      writes resume after the first success.
    command: BGSAVE
    runs_on: the target Redis
    unless: {says: [AOF file]}
  - risk: changes-cluster
    text: >-
      Free or repair Redis's disk. It retries the write by itself, and then takes the sink's again.
    when: {says: [AOF file]}
related:
  - {id: redis-sink-out-of-memory, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on Redis 7.0; the failed snapshot showed in `INFO persistence`, and the AOF wording was
    not provoked. The client's wrapping is from the source of redis-rs 0.28 and 1.0.
