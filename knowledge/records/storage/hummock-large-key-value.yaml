id: hummock-large-key-value
area: storage
severity: warning
family: resource-limit
tags: [hummock, memory]
messages:
  - template: 'A large key/value (table_id={table_id}, key len={key_len}, value len={value_len}, epoch={epoch}, spill offset={offset}) is added to block'
    sites:
      - path: src/storage/src/hummock/sstable/builder.rs
        line: 325
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_storage::hummock::sstable::builder: A large key/value (table_id=219, key len=41, value len=73400320, epoch=9800000065536000, spill offset=0) is added to block
meaning: >-
  An unusually big row was written to storage: a key of about 32 KiB or more, or a value of tens of
  megabytes. The write goes ahead, but such rows make reads and compaction use a lot of memory.
trigger: An SST is built with a key or value over the warning size.
situations:
  - >-
    `array_agg`, `string_agg` or `jsonb_agg` collects an ever-growing group.
  - A long text or JSON column is part of a primary, join, group or order key.
solutions:
  - risk: read-only
    text: Find the owner; for a table or view itself, use `rw_relations`.
    command: SELECT job_name, name FROM rw_catalog.rw_internal_table_info WHERE id = <table_id>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Build a version of the job with smaller groups if `value len` is the large one, or keyed on an
      id or hash if `key len` is.
provenance: {origin: model-written, verified: true}
