id: meta-store-too-many-connections
area: meta-store
severity: critical
family: resource-limit
tags: [meta-store, postgres, mysql]
messages:
  - template: 'error returned from database: sorry, too many clients already'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/meta/src/error.rs
        line: 125
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'error returned from database: remaining connection slots are reserved'
    third_party: PostgreSQL
    generic: true
  - template: 'error returned from database: too many connections for {kind} "{name}"'
    third_party: PostgreSQL
    generic: true
  - template: 'error returned from database: 1040 (08004): Too many connections'
    third_party: MySQL
    generic: true
  - template: 'error returned from database: 1040: Too many connections'
    third_party: MySQL
    generic: true
example: |
  ERROR risingwave_meta::barrier::worker: failed to complete epoch error=Execution Error: error returned from database: 1040: Too many connections
meaning: >-
  A database server has no connection left for RisingWave. On the meta node this is usually the meta
  store, without which checkpoints and DDL fail. Meta's pool holds at most 10 by default, so other
  clients tend to be the cause.
trigger: A new connection is opened while the server, role or database is at its limit.
solutions:
  - risk: read-only
    text: Sign in as a superuser and see who holds the connections.
    command: >-
      SELECT usename, client_addr, state, count(*) FROM pg_stat_activity WHERE backend_type =
      'client backend' GROUP BY 1, 2, 3 ORDER BY 4 DESC;
    runs_on: the meta store's PostgreSQL
    unless: {says: [1040 (08004), '1040: Too many']}
  - risk: read-only
    text: Sign in as an administrator and see who holds the connections.
    command: >-
      SELECT user, command, count(*) FROM information_schema.processlist GROUP BY 1, 2 ORDER BY 3
      DESC;
    runs_on: the meta store's MySQL
    when: {says: [1040 (08004), '1040: Too many']}
  - risk: changes-cluster
    text: Raise the limit above its present value, here and in the server's configuration.
    command: SET GLOBAL max_connections = <more_connections>;
    runs_on: the meta store's MySQL
    when: {says: [1040 (08004), '1040: Too many']}
  - risk: changes-cluster
    text: Lift the `CONNECTION LIMIT` on the named role or database.
    when: {says: [too many connections for]}
  - risk: interrupts
    text: >-
      Stop the client that hoards connections, or end its idle sessions. Raising PostgreSQL's
      `max_connections` takes a restart of the database.
    unless: {says: [1040 (08004), '1040: Too many']}
related:
  - {id: meta-store-pool-timeout, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15 and MariaDB 10.11. The connection pool retries PostgreSQL's refusals,
    so those normally surface as a pool timeout. Not run through RisingWave.
