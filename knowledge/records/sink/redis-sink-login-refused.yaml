id: redis-sink-login-refused
area: sink
severity: error
family: authentication
tags: [sink, redis, auth]
messages:
  - template: 'NOAUTH: Authentication required'
    third_party: Redis
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1002
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'WRONGPASS: invalid username-password pair'
    third_party: Redis
    generic: true
  - template: 'Password authentication failed - AuthenticationFailed'
    third_party: redis-rs
    generic: true
  - template: 'Password authentication failed- AuthenticationFailed'
    third_party: redis-rs
    generic: true
example: |
  Executor error: Sink error: Redis error: Password authentication failed- AuthenticationFailed
meaning: >-
  Redis did not let the sink sign in. `NOAUTH` means that `redis.url` has no password; otherwise the
  password is wrong or the user disabled.
trigger: A password is introduced or rotated, or is not percent-encoded in the URL.
solutions:
  - risk: read-only
    text: >-
      Try the credentials in `redis.url`, which has the form `redis://user:password@host:6379`. With
      no user there, use `default`. `NOPERM` also means that the login worked.
    command: redis-cli -h <redis_host> -p <redis_port> --user <redis_user> --askpass PING
    runs_on: shell
  - risk: changes-cluster
    text: >-
      If `CREATE SINK` was refused, repeat it with the right URL. For a running sink, add its old
      password back to the Redis user, which may have several.
  - risk: destructive
    text: >-
      If a running sink has the wrong password written into its URL and Redis cannot take that one,
      recreate the sink, since its URL cannot be altered.
    loses: Changes that had not reached Redis, deletes among them.
related:
  - {id: redis-sink-permission-denied, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on Redis 7.0; no step was tried. The client's wrapping is from the source of redis-rs
    0.28 and 1.0.
