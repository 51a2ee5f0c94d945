id: iceberg-snapshot-limit-waiting
area: iceberg
severity: warning
family: resource-limit
tags: [iceberg, compaction, sink]
messages:
  - template: Snapshot count {count} exceeds limit {limit}, waiting...
    sites:
      - path: src/connector/src/sink/iceberg/commit.rs
        line: 959
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Snapshot count 1000 exceeds limit 1000, waiting...
meaning: >-
  The Iceberg sink has stopped committing until the table is compacted. Too many snapshots have been
  added since the last rewrite; it checks again every 30 seconds, and new rows stay invisible
  meanwhile.
trigger: >-
  The count reaches `compaction.max_snapshots_num`, which is 1000 by default when
  `enable_compaction` is on.
situations:
  - Compaction is enabled on the sink, but no Iceberg compactor is deployed.
  - Compaction tasks keep failing, or cannot keep up with frequent commits.
solutions:
  - risk: read-only
    text: See whether compaction is being scheduled.
    command: >-
      SELECT sink_name, schedule_state, pending_snapshot_count FROM
      rw_catalog.rw_iceberg_compaction_schedules;
    runs_on: RisingWave
    since: v2.8.1
  - risk: changes-cluster
    text: >-
      Start or repair the Iceberg compactor, and check that `enable_compaction` is on. Afterwards,
      raise `commit_checkpoint_interval` so that snapshots come more slowly.
  - risk: destructive
    text: Compact by hand, which returns the error to you if compaction fails.
    command: VACUUM FULL <sink_name>;
    runs_on: RisingWave
    loses: >-
      Old snapshots: with snapshot expiry on, those beyond the retention are removed too.
    since: v2.6.0
related:
  - {id: iceberg-compaction-task-failed, relation: follows-from}
provenance: {origin: model-written, verified: true}
