id: redis-sink-permission-denied
area: sink
severity: error
family: permission
tags: [sink, redis, privilege]
messages:
  - template: 'NOPERM: this user has no permissions to {action}'
    third_party: Redis
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1002
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'NOPERM: User {user} has no permissions to {action}'
    third_party: Redis
    generic: true
  - template: 'NOPERM: No permissions to access a {kind}'
    third_party: Redis
    generic: true
example: |
  Executor error: Sink error: Redis error: NOPERM: this user has no permissions to run the 'del' command
meaning: >-
  The access list of the sink's Redis user does not cover a command, key or channel that it needs.
trigger: The sink writes outside the allowed key patterns, or first sends a command such as `DEL`.
solutions:
  - risk: read-only
    text: As an administrator, read what was refused, and to whom.
    command: ACL LOG 5
    runs_on: the target Redis
  - risk: changes-cluster
    text: >-
      Allow writes on the sink's keys. For pub/sub, add `+publish` and `&` with the channel's
      pattern.
    command: ACL SETUSER <redis_user> +set +del +geoadd +zrem +xadd ~<key_pattern>
    runs_on: the target Redis
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on Redis 7.0; a wider access list let the write pass, and later versions' wordings were
    not provoked. The client's wrapping is from the source of redis-rs 0.28 and 1.0.
