id: sst-empty-file
area: storage
severity: critical
family: corrupt-state
tags: [hummock, panic, object-store]
messages:
  - template: 'range start index 18446744073709551612 out of range for slice of length 0'
    third_party: Rust standard library
    generic: true
    sites:
      - path: src/storage/src/hummock/sstable/mod.rs
        line: 402
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/storage/src/hummock/sstable/mod.rs:402:26:
  range start index 18446744073709551612 out of range for slice of length 0
meaning: >-
  In `sstable/mod.rs`, this panic means that reading an SST's metadata returned no bytes. The
  decoder steps back four bytes from the end of an empty buffer, which gives the huge index. The
  file is empty or truncated.
trigger: A node opens an SST that is shorter than the meta node recorded.
situations:
  - >-
    The state store is a local directory (`hummock+fs://`), and a crash or full disk left a file
    incomplete.
solutions:
  - risk: read-only
    text: Search the state directory for empty data files.
    command: find <state_dir> -name '*.data' -size 0
    runs_on: shell
  - risk: read-only
    text: >-
      The number in an empty file's name is the object id; see which tables it holds.
    command: >-
      SELECT table_ids, file_size FROM rw_catalog.rw_hummock_sstables WHERE object_id = <object_id>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Without a good copy of the file, drop the tables that it holds and load them again.
    loses: Everything stored in them, and the jobs that depend on them.
prevention:
  - Keep state that matters in an object store rather than on a local disk.
known_bugs:
  - issue: 23009
provenance: {origin: model-written, verified: true}
