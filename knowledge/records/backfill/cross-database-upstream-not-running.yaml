id: cross-database-upstream-not-running
area: backfill
severity: error
family: not-found
tags: [backfill, ddl, recovery]
messages:
  - template: database of cross db upstream table {table_id} not found
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 274
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: database of cross db upstream table not found
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 271
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: database of cross db upstream table 52 not found
meaning: >-
  The new job reads a table in another database, and no running database has a committed epoch for
  that table. The job needs that epoch as its snapshot, so it was not started.
trigger: A cross-database materialized view or sink reaches its first barrier.
situations:
  - The upstream database is recovering, or has not committed a checkpoint yet.
  - The upstream table was dropped after the statement was planned.
solutions:
  - risk: read-only
    text: Check the state of the database that you read from.
    command: >-
      SELECT rw_recovery_status(), database_name, recovery_state FROM rw_catalog.rw_recovery_info;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: >-
      Check that the newest recovery event of the database that you read from, if any, is a success.
    command: >-
      SELECT rw_recovery_status(); SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs
      WHERE event_type LIKE '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
  - risk: changes-cluster
    text: >-
      Once the upstream database is running and the table is there, issue the same `CREATE` again.
related:
  - id: database-under-recovery
    relation: similar
provenance: {origin: model-written, verified: true}
