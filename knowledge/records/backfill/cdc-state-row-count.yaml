id: cdc-state-row-count
area: backfill
severity: critical
family: corrupt-state
tags: [cdc, backfill, state, recovery]
messages:
  - template: 'invalid backfill state: row_count'
    sites:
      - path: src/stream/src/executor/backfill/cdc/state.rs
        line: 74
        commit: 6469eb736d691e8e9b8a419a57edd6429ca77417
      - path: src/stream/src/executor/backfill/cdc/state.rs
        line: 80
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/backfill/cdc/state_v2.rs
        line: 74
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=3305 error=Executor error: invalid backfill state: row_count
meaning: >-
  The count of snapshot rows in a CDC table's saved progress is NULL or not a `bigint`. The count is
  taken by position: second from the end, or third from the start in a parallel backfill. Every
  retry meets the same row, so recovery loops.
trigger: >-
  A CDC scan actor restores its progress at start-up, or a parallel one after its splits are
  reassigned.
situations:
  - >-
    The stored columns are in another order than the executor assumes.
solutions:
  - risk: read-only
    text: >-
      Copy the row from the `restored cdc backfill state` line above the error. The count should
      read `Some(Int64(...))`; `/rw-check` names the column at fault.
    unless: {says: [restored cdc backfill state]}
  - risk: read-only
    text: >-
      Find the state table and its job.
    command: >-
      SELECT name, job_id FROM rw_catalog.rw_internal_tables WHERE name LIKE '%streamcdcscan%';
    runs_on: RisingWave
  - risk: changes-cluster
    text: Keep a copy of the metadata for a bug report before you remove anything.
    command: risectl meta backup-meta
    runs_on: shell
  - risk: destructive
    text: Recreate the CDC table, which gives it an empty state table.
    loses: >-
      The table's contents and all views and sinks on it, until they are loaded again.
prevention:
  - >-
    Try each upgrade first on a staging cluster that has CDC tables, and run `RECOVER` there to make
    them reload their state (it aborts any foreground `CREATE`).
related:
  - id: cdc-state-unfinished-null-offset
    relation: same-check
provenance: {origin: model-written, verified: true}
