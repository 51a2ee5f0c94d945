id: meta-store-pool-timeout
area: meta-store
severity: critical
family: timeout
tags: [meta-store, meta]
messages:
  - template: 'Connection pool timed out'
    third_party: SeaORM
    generic: true
    sites:
      - path: src/meta/src/controller/mod.rs
        line: 117
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'pool timed out while waiting for an open connection'
    third_party: sqlx
    generic: true
example: |
  ERROR risingwave_meta::barrier: failed to access meta store: Failed to acquire connection from pool: Connection pool timed out
meaning: >-
  RisingWave could not get a connection to a SQL database in time. On the meta node this is usually
  the meta store, which DDL and checkpoints need: it is unreachable, or all pooled connections are
  busy. When creating a CDC table or PostgreSQL sink, it can instead mean that your own database is
  unreachable.
trigger: >-
  No connection becomes free or can be opened before the pool's timeout.
situations:
  - >-
    At start-up, the database is not up yet or `--sql-endpoint` is wrong.
  - >-
    The database is overloaded or failing over.
solutions:
  - risk: read-only
    text: >-
      Connect to the database from the node that reported the error, as the same user. The pool
      hides a refused connection and PostgreSQL's `too many clients` behind this timeout.
  - risk: read-only
    text: >-
      If it is PostgreSQL and has no connection left, sign in as a superuser and see who holds them.
    command: >-
      SELECT usename, client_addr, state, count(*) FROM pg_stat_activity WHERE backend_type =
      'client backend' GROUP BY 1, 2, 3 ORDER BY 4 DESC;
    runs_on: the PostgreSQL server
  - risk: read-only
    text: If the meta store is PostgreSQL, look for slow or blocked statements.
    command: >-
      SELECT state, wait_event, now() - xact_start AS age, query FROM pg_stat_activity ORDER BY age
      DESC NULLS LAST;
    runs_on: the meta store's PostgreSQL
    unless: {says: [Connector error, Sink error, risingwave_connector, failed to validate sink]}
  - risk: interrupts
    text: >-
      If a PostgreSQL or MySQL meta store is busy but has connections to spare, raise
      `max_connections` under `[meta.meta_store_config]` and restart meta, aborting any foreground
      `CREATE`.
    unless: {says: [Connector error, Sink error, risingwave_connector, failed to validate sink]}
  - risk: interrupts
    text: >-
      If the meta store is back after an outage and the errors go on, restart meta to rebuild the
      pool. Foreground `CREATE`s are aborted.
    unless: {says: [Connector error, Sink error, risingwave_connector, failed to validate sink]}
known_bugs:
  - {issue: 18966}
related:
  - {id: meta-leader-lost, relation: causes}
references:
  - title: "Stale connections after a database upgrade"
    url: https://github.com/risingwavelabs/risingwave/issues/20901
provenance: {origin: model-written, verified: true}
