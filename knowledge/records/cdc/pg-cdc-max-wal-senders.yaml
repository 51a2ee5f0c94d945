id: pg-cdc-max-wal-senders
area: cdc
severity: error
family: resource-limit
tags: [cdc, postgres]
messages:
  - template: "number of requested standby connections exceeds max_wal_senders"
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: Producer failure error="org.postgresql.util.PSQLException: FATAL: number of requested standby connections exceeds max_wal_senders (currently 10)"
meaning: >-
  Postgres refused the replication connection because all its WAL senders are taken. Standbys, base
  backups and CDC readers share this pool.
trigger: A CDC source starts or reconnects while `max_wal_senders` connections are open.
situations:
  - More sources or read replicas were added than the limit allows.
  - Senders of dead connections linger after a network fault.
solutions:
  - risk: read-only
    text: See who uses the senders.
    command: >-
      SELECT pid, application_name, client_addr, state, backend_start FROM pg_stat_replication;
    runs_on: the upstream PostgreSQL
  - risk: interrupts
    text: >-
      Raise `max_wal_senders` above the number of slots plus standbys and restart Postgres. Raise it
      on the standbys first: they need at least the primary's value.
related:
  - {id: pg-cdc-slot-active, relation: similar}
provenance: {origin: model-written, verified: true}
