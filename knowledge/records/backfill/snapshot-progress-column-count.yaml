id: snapshot-progress-column-count
area: backfill
severity: critical
family: corrupt-state
tags: [backfill, state, recovery]
messages:
  - template: 'progress table columns len not matched with the len derived from upstream table pk. progress table: {progress_types}, pk: {pk_types}'
    sites:
      - path: src/stream/src/executor/backfill/snapshot_backfill/state.rs
        line: 60
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=390 error=Executor error: progress table columns len not matched with the len derived from upstream table pk. progress table: [Int16, Int64, Int64, Boolean, Int32], pk: [Int32, Varchar]
meaning: >-
  A snapshot backfill's progress table has the wrong number of columns. It must have `vnode`,
  `epoch`, `row_count` and `is_epoch_finished`, then one column for each upstream key column. The
  check is on the schema, before any row is read.
trigger: A snapshot or cross-database scan opens its progress table as the actor starts.
situations:
  - The table was laid out for another upstream key, or by a build with another progress format.
solutions:
  - risk: read-only
    text: 'Count the two lists in the message: the first should be longer by exactly four.'
  - risk: read-only
    text: >-
      Find the job from the `actor_id` of the newest such log line; a recovery can renumber actors.
    command: >-
      SELECT table_id AS job_id FROM rw_catalog.rw_fragments WHERE fragment_id IN (SELECT
      fragment_id FROM rw_catalog.rw_actors WHERE actor_id = <actor_id>);
    runs_on: RisingWave
  - risk: destructive
    text: Recreate the downstream job, so that its progress table is derived from today's key.
    loses: That job's rows and dependants; the upstream keeps its data.
related:
  - id: snapshot-progress-column-type
    relation: same-check
provenance: {origin: model-written, verified: true}
