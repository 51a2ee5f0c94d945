id: mem-table-operation-inconsistent
area: streaming
severity: critical
family: inconsistent-stream
tags: [panic, state]
messages:
  - template: 'mem-table operation inconsistent! table_id: {table_id}, vnode: {vnode}, key: {key}, prev: {prev}, new: {new}'
    sites:
      - path: src/stream/src/common/table/state_table.rs
        line: 1359
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'mem-table operation conflicts! table_id: {table_id}, vnode: {vnode}, key: {key}, prev: {prev}, new: {new}'
    sites:
      - path: src/storage/src/table/streaming_table/state_table.rs
        line: 441
        commit: 67829cedf5f238f8160499516c3a97244b6f33ed
        release: v0.1.13
example: |
  thread 'rw-streaming' panicked at src/stream/src/common/table/state_table.rs:1358:17:
  mem-table operation inconsistent! table_id: 88, vnode: 17, key: OwnedRow([Some(Int32(5))]), prev: Insert(Ok([Some(Int32(5))])), new: Insert(Ok([Some(Int32(5))]))
meaning: >-
  Two buffered changes to one key of a state table contradict each other: two inserts, two deletes,
  or a delete of a different value than was written. `prev` and `new` show the pair. In v3.0.3
  release builds normally skip this panic.
trigger: >-
  An operator writes the second of two incompatible changes before its write buffer is flushed.
situations:
  - The stream key that the planner derived is not unique for this query.
  - An expression gives another result for a row's delete than it gave for the insert.
solutions:
  - risk: read-only
    text: >-
      Find the job that owns the state table. With no row, the id is a table's or view's own: see
      `rw_relations`.
    command: SELECT job_name, name FROM rw_catalog.rw_internal_table_info WHERE id = <table_id>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Compare `prev` with `new`. A column that differs points to the expression or input that is not
      repeatable.
  - risk: destructive
    text: >-
      Rebuild the job that owns the table, with the cause removed, preferably after an upgrade.
    loses: What the job had computed, and every view or sink built on it.
known_bugs:
  - issue: 8059
  - issue: 10495
related:
  - {id: storage-inconsistent-operation, relation: same-check}
  - {id: mem-table-conflict-ignored, relation: same-check}
provenance: {origin: model-written, verified: true}
