id: cdc-lag
title: CDC is behind, or upstream WAL piles up
summary: The upstream database keeps its log until RisingWave has read and checkpointed it, so find which of the two is late.
alerts:
  - pg_cdc_confirmed_flush_lsn
  - pg_cdc_upstream_max_lsn
  - source_cdc_event_lag_duration_milliseconds
phrasings:
  - CDC lag is growing
  - CDC table is behind the upstream database
  - CDC stopped syncing
  - Postgres changes are not showing up
  - updates in MySQL take a long time to arrive
  - changes from the source database are delayed
  - replication from Postgres is hours behind
  - replication slot lag is high
  - replication slot keeps growing
  - the slot is retaining gigabytes of WAL
  - WAL is piling up on the primary
  - upstream Postgres disk is filling up with WAL
  - RDS storage is running out because of our slot
  - confirmed_flush_lsn is not advancing
  - replication slot is inactive
  - binlog position is far behind
  - MySQL CDC delay
  - MongoDB or SQL Server CDC is lagging
  - Debezium is behind
  - CDC table is stale and out of sync
  - CDC tables no longer get new changes
  - inserts, updates and deletes upstream are not reflected
  - row changed in Postgres but we still have the old value
  - the DBA complains about WAL disk usage
  - pg_wal is huge
  - slot LSN has not moved
  - Aurora transaction logs keep growing
  - replication delay from the upstream database
  - the binlog will expire before we read it
checks:
  - id: barrier-age
    outcomes:
      - id: late
        meaning: A PostgreSQL slot is advanced only after a checkpoint, so WAL grows while barriers are held up.
        leads_to: {playbook: barrier-stuck}
      - id: fresh
        meaning: Checkpoints are being made.
        leads_to: {check: rate-limit}
  - id: rate-limit
    outcomes:
      - id: zero
        meaning: A paused source reads no changes, and a PostgreSQL upstream keeps them all.
        steps:
          - risk: changes-cluster
            text: >-
              Unless it was paused on purpose, lift the source's limit. The backlog then comes in at full speed.
              For a table with its own connector, use `ALTER TABLE`.
            runs_on: RisingWave
            command: ALTER SOURCE <source> SET source_rate_limit TO DEFAULT;
      - id: limited
        meaning: One reader takes all of a source's changes, so its limit caps all of its tables together.
        steps:
          - risk: changes-cluster
            text: If the limit is on `SOURCE`, raise it above the upstream's rate of changes.
            runs_on: RisingWave
            command: ALTER SOURCE <source> SET source_rate_limit = <rows_per_second>;
        leads_to: {check: cdc-log}
      - id: none
        meaning: No limit holds it back.
        leads_to: {check: cdc-log}
  - id: cdc-log
    question: Do the compute nodes log a failure of the source?
    steps:
      - risk: read-only
        text: Search each compute node's log. A failing source retries while the cluster looks healthy.
        runs_on: shell
        command: kubectl logs <compute_pod> --since=1h | grep -E 'Producer failure|terminated with error|source reader error'
    outcomes:
      - id: failing
        label: 'Yes'
        meaning: The change stream keeps breaking. Paste the line to the bot for its cause.
        leads_to: {record: cdc-engine-terminated}
      - id: none-postgres
        label: No, and it is PostgreSQL
        meaning: The slot shows how far RisingWave has got.
        leads_to: {check: replication-slot}
      - id: none-other
        label: No, another database
        meaning: Changes arrive only once committed, so a long or huge transaction delays them. So do slow jobs.
        steps:
          - risk: read-only
            text: Look upstream for a bulk change, and check that the log's retention is longer than the lag.
        leads_to: {playbook: backpressure}
  - id: replication-slot
    question: What state is the replication slot in?
    steps:
      - risk: read-only
        text: >-
          On the primary, find the source's slot. Unless it was given a name, that starts with `rw_cdc_`.
          `wal_status` needs PostgreSQL 13.
        runs_on: the upstream PostgreSQL
        command: |-
          SELECT slot_name, active, wal_status,
            pg_size_pretty(pg_wal_lsn_diff(pg_current_wal_lsn(), confirmed_flush_lsn)) AS unread,
            pg_size_pretty(pg_wal_lsn_diff(pg_current_wal_lsn(), restart_lsn)) AS retained
          FROM pg_replication_slots;
    outcomes:
      - id: unread
        label: Active, with much unread
        meaning: >-
          Changes come faster than they are processed. If the captured tables are quiet, the slot moves only
          with heartbeats, by default every five minutes.
        leads_to: {playbook: backpressure}
      - id: retained
        label: Active, read but retained
        meaning: >-
          RisingWave is up to date. The usual cause is an open writing transaction, since PostgreSQL keeps WAL
          back to its start.
        steps:
          - risk: read-only
            text: Find that transaction.
            runs_on: the upstream PostgreSQL
            command: SELECT pid, usename, state, xact_start FROM pg_stat_activity WHERE backend_xid IS NOT NULL ORDER BY xact_start;
      - id: current
        label: Active, and both are small
        meaning: The source is up to date, and this slot is not what holds the WAL.
        steps:
          - risk: read-only
            text: If WAL piles up, look at the other slots, and at whether archiving fails.
          - risk: read-only
            text: If one table is stale, check that it is in the source's publication.
            runs_on: the upstream PostgreSQL
            command: SELECT pubname, schemaname, tablename FROM pg_publication_tables;
      - id: inactive
        label: Not active
        meaning: >-
          Nothing is reading this slot now, and it keeps WAL all the same. It may be left from an old source, or
          its reader may only be restarting.
        steps:
          - risk: read-only
            text: See which source uses it. Run this in every database and cluster that reads from that server.
            runs_on: RisingWave
            command: SELECT name, connector_props->'slot.name'->>'value' AS slot FROM rw_catalog.rw_sources;
          - risk: destructive
            text: >-
              Drop the slot only if no source names it, and the database's owner confirms that no other tool
              uses it.
            runs_on: the upstream PostgreSQL
            command: SELECT pg_drop_replication_slot('<slot>');
            loses: The slot's unread changes. A source that still used it must be rebuilt with its tables.
      - id: lost
        label: wal_status is lost
        meaning: PostgreSQL has removed WAL that the source had yet to read.
        leads_to: {record: pg-cdc-slot-invalidated}
      - id: missing
        label: The slot is not there
        meaning: It was dropped, or did not survive a failover.
        leads_to: {record: pg-cdc-slot-missing}
references:
  - {title: PostgreSQL CDC, url: 'https://docs.risingwave.com/ingestion/sources/postgresql/pg-cdc'}
provenance: {origin: model-written, verified: true}
