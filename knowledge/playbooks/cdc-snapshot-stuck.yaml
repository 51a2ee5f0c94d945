id: cdc-snapshot-stuck
title: A CDC table's snapshot does not end
summary: A new CDC table first copies the upstream table, and that copy can be slow, paused or unable to connect.
alerts:
  - stream_cdc_backfill_snapshot_read_row_count
phrasings:
  - CDC snapshot is stuck
  - CDC backfill never finishes
  - CDC backfill is very slow
  - initial snapshot takes forever
  - initial load from Postgres is not finishing
  - initial sync of the MySQL table has stalled
  - Postgres CDC table is still snapshotting
  - SQL Server snapshot makes no progress
  - new CDC table has only part of the upstream rows
  - CDC table row count stopped halfway
  - new CDC table is still empty
  - historical rows were not copied from the upstream database
  - first full copy of a large table is crawling
  - backfill_finished stays false
  - rw_cdc_progress does not change
  - first sync from Postgres never completes
  - snapshot has been running for days
  - still in the snapshot phase
  - snapshotting a big upstream table is slow
  - only some million rows of the MySQL table are loaded so far
  - existing rows are still being copied from the database
  - initial import of the CDC table hangs
checks:
  - id: barrier-age
    outcomes:
      - id: late
        meaning: The snapshot's rows and progress are committed by barriers, so mend those first.
        leads_to: {playbook: barrier-stuck}
      - id: fresh
        meaning: The cluster is working, so look at the table itself.
        leads_to: {check: rate-limit}
  - id: rate-limit
    outcomes:
      - id: zero
        meaning: A limit of 0 on `STREAM_CDC_SCAN` pauses the snapshot. On `SOURCE` it pauses the change stream.
        steps:
          - risk: changes-cluster
            text: >-
              Unless it was paused on purpose, let the snapshot run. A table created with `backfill.parallelism`
              goes on only after the next recovery.
            runs_on: RisingWave
            command: ALTER TABLE <table> SET backfill_rate_limit = 1000;
          - risk: changes-cluster
            text: If it is the source that is paused, lift its limit.
            runs_on: RisingWave
            command: ALTER SOURCE <source> SET source_rate_limit TO DEFAULT;
      - id: limited
        meaning: The limit may be all that makes it slow.
        steps:
          - risk: changes-cluster
            text: If the limit is on `STREAM_CDC_SCAN`, raise it as far as the upstream database can bear.
            runs_on: RisingWave
            command: ALTER TABLE <table> SET backfill_rate_limit = <rows_per_second>;
        leads_to: {check: snapshot-rows}
      - id: none
        meaning: Nothing throttles the snapshot.
        leads_to: {check: snapshot-rows}
  - id: snapshot-rows
    question: Does the snapshot's row count rise?
    steps:
      - risk: read-only
        text: Find the state table that has your table's name in its own.
        runs_on: RisingWave
        command: SELECT name FROM rw_catalog.rw_internal_tables WHERE name LIKE '%streamcdcscan%';
      - risk: read-only
        text: >-
          Read it twice, a few minutes apart. With `backfill.parallelism`, a split's rows count only once it is
          finished, so allow longer.
        runs_on: RisingWave
        command: SELECT sum(row_count) AS copied, bool_and(backfill_finished) AS finished FROM <state_table>;
    outcomes:
      - id: rising
        label: It rises
        meaning: >-
          The snapshot is only slow. Unless the table was created with `backfill.parallelism`, one reader
          copies it in primary key order.
        steps:
          - risk: read-only
            text: Work out the time left from the rate and the upstream table's size.
      - id: flat
        label: It stands still, or is empty
        meaning: The table is probably waiting for the upstream database.
        leads_to: {check: snapshot-log}
      - id: finished
        label: finished is true both times
        meaning: The copy is done, so any missing rows are changes that have yet to arrive.
        leads_to: {playbook: cdc-lag}
  - id: snapshot-log
    question: Do the compute nodes log a CDC failure?
    steps:
      - risk: read-only
        text: Search each compute node's log.
        runs_on: shell
        command: kubectl logs <compute_pod> --since=1h | grep -E 'create cdc table reader|Producer failure|terminated with error'
    outcomes:
      - id: table-reader
        label: create cdc table reader
        meaning: The snapshot has a connection of its own, and cannot open it.
        leads_to: {record: cdc-table-reader-retrying}
      - id: engine
        label: One of the other two
        meaning: The source's change stream is failing. Paste the line to the bot for its cause.
        leads_to: {record: cdc-engine-terminated}
      - id: none
        label: No lines
        meaning: The snapshot's query may be slow upstream, or waiting for a lock.
        steps:
          - risk: read-only
            text: See what the CDC user's sessions wait for.
            runs_on: the upstream PostgreSQL
            command: SELECT pid, state, wait_event, query_start, query FROM pg_stat_activity WHERE usename = '<user>';
            when: {connector: [postgres]}
          - risk: read-only
            text: See what the CDC user's sessions wait for.
            runs_on: the upstream MySQL
            command: SHOW FULL PROCESSLIST;
            when: {connector: [mysql]}
references:
  - {title: PostgreSQL CDC, url: 'https://docs.risingwave.com/ingestion/sources/postgresql/pg-cdc'}
provenance: {origin: model-written, verified: true}
