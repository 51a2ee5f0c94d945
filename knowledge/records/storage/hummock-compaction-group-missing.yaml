id: hummock-compaction-group-missing
area: storage
severity: critical
family: broken-invariant
tags: [hummock, compaction, panic, meta]
messages:
  - template: 'compaction group {group_id} does not exist'
    sites:
      - path: src/storage/hummock_sdk/src/compaction_group/hummock_version_ext.rs
        line: 63
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/storage/hummock_sdk/src/compaction_group/hummock_version_ext.rs:63:32:
  compaction group 17 does not exist
meaning: >-
  Storage metadata refers to a compaction group that the current version does not contain. Groups
  are sets of state tables, which the meta node splits, merges and removes as jobs come and go.
trigger: >-
  A group's levels are looked up or changed by an id that is not in the version.
situations:
  - >-
    A task or a version change still names a group that has been removed.
solutions:
  - risk: read-only
    text: >-
      Search the meta log for that group's id, and note any `DROP`, split or merge shortly before.
  - risk: read-only
    text: >-
      If the cluster comes back, list the groups that exist now.
    command: >-
      SELECT id, member_tables FROM rw_catalog.rw_hummock_compaction_group_configs;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If the meta node keeps crashing, take a copy of its database and report the panic; upgrade if
      the release is old.
related:
  - {id: hummock-sub-level-missing, relation: similar}
provenance: {origin: model-written, verified: true}
