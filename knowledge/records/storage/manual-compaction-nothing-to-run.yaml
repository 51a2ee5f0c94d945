id: manual-compaction-nothing-to-run
area: storage
severity: error
family: not-found
tags: [compaction]
messages:
  - template: 'trigger_manual_compaction No compaction_task is available. compaction_group {group_id}'
    sites:
      - path: src/meta/src/hummock/manager/compaction/mod.rs
        line: 1078
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  gRPC request to meta service failed: Internal error: trigger_manual_compaction No compaction_task is available. compaction_group 2
meaning: >-
  A manual compaction found no files to work on in the chosen group and level.
trigger: >-
  `risectl hummock trigger-manual-compaction` selects an empty range, or files that another task
  holds.
situations:
  - The defaults, group 2 and level 1, were used, and that level is empty.
solutions:
  - risk: read-only
    text: Find where the files really are.
    command: >-
      SELECT compaction_group_id, level_id, count(*) FROM rw_catalog.rw_hummock_sstables GROUP BY 1,
      2 ORDER BY 1, 2;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Run the compaction again on a group and level that hold files.
    command: >-
      risectl hummock trigger-manual-compaction --compaction-group-id <chosen_group> --level
      <chosen_level>
    runs_on: shell
provenance: {origin: model-written, verified: true}
