id: pg-cdc-wal-events-all-filtered
area: cdc
severity: warning
family: resource-limit
tags: [cdc, postgres]
messages:
  - template: Received {count} events which were all filtered out, so no offset could be committed
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/io/debezium/connector/postgresql/PostgresStreamingChangeEventSource.java
        line: 595
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_connector_node: Received 10001 events which were all filtered out, so no offset could be committed. This prevents the replication slot from acknowledging the processed WAL offsets
meaning: >-
  The connector has read many WAL events, none of them for a captured table, and heartbeats are off.
  The slot can stall meanwhile, and Postgres keeps that WAL.
trigger: Over 10,000 events in a row are filtered out on a source whose heartbeats are disabled.
situations:
  - >-
    `debezium.heartbeat.interval.ms = '0'` was set on a table with its own connector, which is quiet
    in a busy database.
solutions:
  - risk: read-only
    text: Measure how much WAL is held. A figure that drops back regularly is fine.
    command: >-
      SELECT slot_name, pg_size_pretty(pg_current_wal_lsn() - restart_lsn) FROM
      pg_replication_slots;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: Turn heartbeats back on; a table with its own connector takes `ALTER TABLE`.
    command: ALTER SOURCE <source_name> CONNECTOR WITH (debezium.heartbeat.interval.ms = '60000');
    runs_on: RisingWave
    since: v3.0.2
  - risk: changes-cluster
    text: >-
      Write to a captured table at regular intervals, so that the slot can advance. From v3.0.2,
      heartbeats can be turned on in place.
    before: v3.0.2
related:
  - {id: cdc-heartbeat-interval-invalid, relation: similar}
provenance: {origin: model-written, verified: true}
