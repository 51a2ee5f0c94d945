id: compaction-duplicate-key
area: storage
severity: critical
family: corrupt-state
tags: [compaction, hummock, panic]
messages:
  - template: 'key {key} epoch {epoch} >= prev epoch {prev_epoch}'
    sites:
      - path: src/storage/hummock_sdk/src/key.rs
        line: 1124
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-compaction' panicked at src/storage/hummock_sdk/src/key.rs:1123:21:
  key UserKey { 305, TableKey { 0000 } } epoch EpochWithGap(9500000065536000) >= prev epoch EpochWithGap(9500000065536000)
meaning: >-
  Hummock found two versions of one key that are not in descending epoch order. Equal epochs usually
  mean that the key was written twice in one epoch, as when two actors write the same state row.
  Once both are committed, a compaction that merges them can crash again on each retry.
trigger: A merge of SSTs or write buffers reaches the duplicated key.
situations:
  - >-
    A bug made two actors write the same row of a state table, and a compactor now crashes on every
    restart.
solutions:
  - risk: read-only
    text: >-
      The first number in `UserKey { ... }` is the table id. Look up its job in each database, or
      try `rw_relations` if there is no row.
    command: SELECT name, job_name FROM rw_catalog.rw_internal_table_info WHERE id = <table_id>;
    runs_on: RisingWave
  - risk: read-only
    text: Watch for blocked writes while compactors are down.
    command: SELECT id, active_write_limit FROM rw_catalog.rw_hummock_compaction_group_configs;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Drop the job that owns the table in `UserKey`, so that compaction can discard its keys, and
      recreate it on a recent release.
    loses: The job's data and source offsets, and its dependants.
known_bugs:
  - issue: 18054
  - issue: 18262
  - issue: 23332
related:
  - {id: hummock-write-stop, relation: causes}
  - {id: hummock-keys-out-of-order, relation: same-check}
provenance: {origin: model-written, verified: true}
