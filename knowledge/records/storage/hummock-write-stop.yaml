id: hummock-write-stop
area: storage
severity: error
family: resource-limit
tags: [compaction, hummock, barrier]
messages:
  - template: 'WriteStop(l0_level_count: {count}, threshold: {threshold}) too many L0 sub levels'
    sites:
      - path: src/meta/src/hummock/manager/compaction/mod.rs
        line: 1694
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'WriteStop(l0_sst_count: {count}, threshold: {threshold}) too many L0 sst files'
    sites:
      - path: src/meta/src/hummock/manager/compaction/mod.rs
        line: 1710
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'WriteStop(l0_size: {size}, threshold: {threshold}) too large L0 size'
    sites:
      - path: src/meta/src/hummock/manager/compaction/mod.rs
        line: 1725
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'write to table {table_id} is blocked: {reason}'
    sites:
      - path: src/storage/src/hummock/write_limiter.rs
        line: 83
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  {"reason": "WriteStop(l0_level_count: 131, threshold: 128) too many L0 sub levels", "tableIds": [14, 15]}
meaning: >-
  Hummock has stopped writes to a compaction group because compaction is too far behind. Actors wait
  on their next flush, so barriers, checkpoints and DDL can stall. The stop lifts by itself once level 0
  shrinks.
trigger: The group's level 0 passes its limit on sub-levels, files or bytes.
situations:
  - No compactor is running, or it crashes on the same task each time.
  - A large backfill writes faster than the compactors or the object store can keep up.
solutions:
  - risk: read-only
    text: See which groups and tables are blocked.
    command: >-
      SELECT id, member_tables, active_write_limit FROM
      rw_catalog.rw_hummock_compaction_group_configs WHERE active_write_limit IS NOT NULL;
    runs_on: RisingWave
  - risk: read-only
    text: Run this twice to see whether tasks advance. If not, read the compactors' logs.
    command: SELECT * FROM rw_catalog.rw_hummock_compact_task_progress;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If compactors are busy on CPU, add more or enlarge them.
prevention:
  - Give compactors about half as many cores as the compute nodes, and more during heavy backfills.
references:
  - title: 'Specific bottlenecks: write stall'
    url: https://docs.risingwave.com/performance/specific-bottlenecks
provenance: {origin: model-written, verified: true}
