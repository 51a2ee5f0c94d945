id: cdc-state-cdc-offset
area: backfill
severity: critical
family: corrupt-state
tags: [cdc, backfill, state, recovery]
messages:
  - template: 'invalid backfill state: cdc_offset'
    sites:
      - path: src/stream/src/executor/backfill/cdc/state.rs
        line: 91
        commit: 6469eb736d691e8e9b8a419a57edd6429ca77417
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=2210 error=Executor error: invalid backfill state: cdc_offset
meaning: >-
  A CDC table cannot read the upstream log position that its backfill saved. The last column of the
  state row, `cdc_offset`, must be JSONB. In v3.0.3 a NULL there gives this error too; builds with
  the `snapshot = 'false'` fix, such as 6469eb736d, raise it only for a value of another type.
trigger: >-
  The table's actor starts after a recovery and reads its one progress row, which happens even when
  the backfill ended long ago.
situations:
  - >-
    A newer build saved a finished row without an offset for a `snapshot = 'false'` table, and a
    build without that fix now reads it.
  - The state table's last column is not the JSONB column that this build takes it for.
solutions:
  - risk: read-only
    text: >-
      In the compute log, read the last value of the `restored cdc backfill state` line: `None` is
      NULL, and a healthy one starts `Some(Jsonb(`. `/rw-check` takes the whole line.
  - risk: read-only
    text: Look for a node on an older release than the rest, or a recent rollback.
    command: SELECT host, type, rw_version FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If the offset is NULL, the row is finished and you rolled back, return to the newer build,
      which accepts such a row.
  - risk: destructive
    text: >-
      If no release can read the row, drop the CDC table and create it again.
    loses: >-
      Everything in the table and in what depends on it. A new snapshot brings back only the rows
      that upstream still has.
prevention:
  - >-
    Do not roll back to a build without that fix once one with it has run `snapshot = 'false'` CDC
    tables.
related:
  - id: cdc-state-row-count
    relation: same-check
  - id: cdc-state-unfinished-null-offset
    relation: same-check
references:
  - title: Change that allows a finished row without an offset
    url: https://github.com/risingwavelabs/risingwave/pull/26983
provenance: {origin: model-written, verified: true}
