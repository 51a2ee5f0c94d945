id: meta-store-connection-lost
area: meta-store
severity: critical
family: connectivity
tags: [meta-store, network]
messages:
  - template: 'error communicating with database: {cause}'
    third_party: sqlx
    generic: true
    sites:
      - path: src/meta/src/controller/mod.rs
        line: 128
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'error returned from database: terminating connection due to administrator command'
    third_party: PostgreSQL
    generic: true
  - template: 'error returned from database: the database system is {state}'
    third_party: PostgreSQL
    generic: true
example: |
  ERROR risingwave_meta_node::server: election error happened error=Query Error: error returned from database: the database system is shutting down
meaning: >-
  RisingWave could not talk to a SQL database. Usually it is the meta store, and checkpoints and DDL
  depend on that. In a connector's error, it can be your own database.
trigger: >-
  A connection cannot be opened, breaks, or is ended by the server.
situations:
  - >-
    A managed database is restarting for maintenance or failing over.
  - >-
    A connection pooler or firewall closed the connection.
solutions:
  - risk: read-only
    text: Look for a restart or failover at that time in the database's log or events.
  - risk: read-only
    text: Once the database is back, confirm that the cluster and each database report `RUNNING`.
    command: >-
      SELECT rw_recovery_status(); SELECT database_name, recovery_state FROM
      rw_catalog.rw_recovery_info;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: >-
      Once the database is back, confirm that the cluster is `RUNNING` and its latest recovery
      succeeded.
    command: >-
      SELECT rw_recovery_status(); SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs
      WHERE event_type LIKE '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
  - risk: interrupts
    text: >-
      If it is the meta store, restart the meta node should it keep failing although the database
      accepts new connections. A foreground `CREATE` does not survive that.
known_bugs:
  - {issue: 20901}
related:
  - {id: meta-store-pool-timeout, relation: similar}
provenance: {origin: model-written, verified: true}
