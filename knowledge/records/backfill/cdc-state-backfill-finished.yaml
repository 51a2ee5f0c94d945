id: cdc-state-backfill-finished
area: backfill
severity: critical
family: corrupt-state
tags: [cdc, backfill, state, recovery]
messages:
  - template: 'invalid backfill state: backfill_finished'
    sites:
      - path: src/stream/src/executor/backfill/cdc/state.rs
        line: 78
        commit: 6469eb736d691e8e9b8a419a57edd6429ca77417
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=4127 error=Executor error: invalid backfill state: backfill_finished
meaning: >-
  A CDC table's saved backfill progress has no usable finished flag. The column is NULL or not a
  boolean, so the actor fails each time it reads that row. The flag is the third column from the
  end, or the second column in a parallel backfill, which raises the same text.
trigger: A recovery or restart that reloads this table's backfill state.
situations:
  - >-
    The row may have been written with another column layout than the running build expects.
solutions:
  - risk: read-only
    text: >-
      Find the log line `restored cdc backfill state` just before the error, or dump the table's
      `streamcdcscan` state table, and give it to `/rw-check`.
    command: >-
      SELECT name, job_id FROM rw_catalog.rw_internal_tables WHERE name LIKE '%streamcdcscan%';
    runs_on: RisingWave
    unless: {says: [restored cdc backfill state]}
  - risk: read-only
    text: If it began with an upgrade, compare the two releases before changing anything.
  - risk: destructive
    text: Drop and recreate the CDC table. SQL cannot edit a state table.
    loses: The table's rows and its dependants, until they are read again from upstream and rebuilt.
prevention:
  - Let CDC backfills finish before an upgrade; `rw_cdc_progress` shows the parallel ones.
related:
  - id: cdc-state-row-count
    relation: same-check
  - id: cdc-state-unfinished-null-offset
    relation: same-check
  - id: cdc-state-cdc-offset
    relation: same-check
  - id: parallel-cdc-missing-split-mutation
    relation: similar
  - id: no-shuffle-backfill-unfinished
    relation: similar
  - id: parallel-cdc-backfill-not-implemented
    relation: similar
provenance: {origin: model-written, verified: true}
