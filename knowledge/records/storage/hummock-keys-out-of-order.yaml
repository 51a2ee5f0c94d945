id: hummock-keys-out-of-order
area: storage
severity: critical
family: corrupt-state
tags: [compaction, hummock, panic]
messages:
  - template: 'key {key} <= prev key {prev_key}'
    sites:
      - path: src/storage/hummock_sdk/src/key.rs
        line: 1134
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-compaction' panicked at src/storage/hummock_sdk/src/key.rs:1133:17:
  key UserKey { 61, TableKey { 00100a } } <= prev key FullKey { UserKey { 61, TableKey { 00110c } }, epoch: 9500000065536000 }
meaning: >-
  A scan over sorted Hummock data met a key smaller than the one before it. Files and levels must be
  in key order, so suspect a file's contents or its recorded key range.
trigger: Compaction or a read iterates over the misordered stretch.
situations:
  - A storage bug placed overlapping files in a level that must not overlap.
  - An object was replaced by a different one with the same name.
solutions:
  - risk: read-only
    text: >-
      Save the layout of the table in `UserKey` and, if a compactor panicked, the task's `Ready to
      handle task` line, which lists the input files.
    command: >-
      SELECT object_id, level_id, key_range_left, key_range_right FROM
      rw_catalog.rw_hummock_sstables WHERE table_ids @> '[<table_id>]';
    runs_on: RisingWave
  - risk: read-only
    text: Rule out a second cluster, such as a restored copy, writing to the same data directory.
  - risk: destructive
    text: >-
      If the crash persists, drop the job that owns the table in `UserKey` and create it again.
    loses: The contents of the misordered table and of whatever is built on it.
provenance: {origin: model-written, verified: true}
