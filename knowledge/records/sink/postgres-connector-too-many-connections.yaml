id: postgres-connector-too-many-connections
area: sink
severity: error
family: resource-limit
tags: [sink, cdc, postgres, jdbc]
messages:
  - template: 'db error: FATAL: sorry, too many clients already'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'db error: FATAL: remaining connection slots are reserved'
    third_party: PostgreSQL
    generic: true
  - template: 'db error: FATAL: too many connections for {kind} "{name}"'
    third_party: PostgreSQL
    generic: true
  - template: 'PSQLException: FATAL: sorry, too many clients already'
    third_party: PostgreSQL
    generic: true
  - template: 'PSQLException: FATAL: remaining connection slots are reserved'
    third_party: PostgreSQL
    generic: true
  - template: 'PSQLException: FATAL: too many connections for {kind} "{name}"'
    third_party: PostgreSQL
    generic: true
example: |
  Executor error: Sink error: Postgres error: db error: FATAL: sorry, too many clients already
meaning: >-
  Your PostgreSQL has no connection left for a source or sink. Each parallel writer of a sink opens
  its own, as does each CDC table that is taking its snapshot.
trigger: The server's `max_connections`, or the limit of a role or database, is reached.
solutions:
  - risk: read-only
    text: As a superuser, for whom a few are kept, count each client's connections.
    command: >-
      SELECT usename, client_addr, state, count(*) FROM pg_stat_activity WHERE backend_type =
      'client backend' GROUP BY 1, 2, 3 ORDER BY 4 DESC;
    runs_on: the connector's PostgreSQL
  - risk: changes-cluster
    text: Give it fewer writers, and so fewer connections.
    command: ALTER SINK <sink_name> SET PARALLELISM = <fewer_writers>;
    runs_on: RisingWave
    when: {role: [sink]}
  - risk: changes-cluster
    text: Raise the `CONNECTION LIMIT` of the role or database that the message names.
    when: {says: [too many connections for]}
  - risk: interrupts
    text: Close other clients' idle connections, or raise `max_connections` and restart PostgreSQL.
    unless: {says: [too many connections for]}
related:
  - {id: meta-store-too-many-connections, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15, in all four wordings; the count was run on the full server. Not run
    through RisingWave.
