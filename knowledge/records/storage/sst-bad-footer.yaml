id: sst-bad-footer
area: storage
severity: critical
family: corrupt-state
tags: [hummock, object-store]
messages:
  - template: 'Magic number mismatch: expected {expected}, found: {found}'
    sites:
      - path: src/storage/src/hummock/error.rs
        line: 25
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Executor error: Storage error: Hummock error: Magic number mismatch: expected 1468377971, found: 0
meaning: >-
  An SST or vector file, as read, does not end with the marker of its format. The object is probably
  cut short, overwritten or not a Hummock file.
trigger: A node loads the metadata at the end of an SST or vector index file.
situations:
  - A host crashed or filled its disk while writing to a local-disk store.
  - The bucket was copied incompletely, or two clusters wrote to one directory.
solutions:
  - risk: read-only
    text: >-
      If nearby log lines name the SST's object id, compare the object's real size with the recorded
      one. Vector index files are not in this table.
    command: >-
      SELECT object_id, file_size, table_ids FROM rw_catalog.rw_hummock_sstables WHERE object_id =
      <object_id>;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      Save the damaged object, put an intact copy of that one object in its place from bucket
      versioning or the original bucket, then restart the failing nodes.
  - risk: destructive
    text: >-
      With no intact copy, drop and recreate the relations that have data in the file; `table_ids`
      in `rw_hummock_sstables` lists them.
    loses: All state of those relations, not only the part in the damaged file.
related:
  - {id: sst-empty-file, relation: similar}
provenance: {origin: model-written, verified: true}
