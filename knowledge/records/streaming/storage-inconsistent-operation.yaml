id: storage-inconsistent-operation
area: streaming
severity: critical
family: inconsistent-stream
tags: [state, hummock]
messages:
  - template: 'Inconsistent operation on table {table_id} {key}, prev: {prev}, new: {new}'
    sites:
      - path: src/storage/src/mem_table.rs
        line: 56
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
    generic: true
  - template: 'Inconsistent operation {key}, prev: {prev}, new: {new}'
    sites:
      - path: src/storage/src/mem_table.rs
        line: 69
        commit: 559f6eeea333d8696700b80efd30cd6c752ebb68
        release: v2.2.0
  - template: Inconsistent operation
    sites:
      - path: src/storage/src/mem_table.rs
        line: 56
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
    generic: true
  - template: 'inconsistent update! table_id: {table_id}, vnode: {vnode}, key: {key} stored value: {stored} expected value: {expected} new value: {new}'
    sites:
      - path: src/storage/src/table/streaming_table/state_table.rs
        line: 694
        commit: 67829cedf5f238f8160499516c3a97244b6f33ed
        release: v0.1.13
  - template: 'inconsistent delete! table_id: {table_id}, vnode: {vnode}, key: {key} stored value: {stored} expected value: {expected}'
    sites:
      - path: src/storage/src/table/streaming_table/state_table.rs
        line: 663
        commit: 67829cedf5f238f8160499516c3a97244b6f33ed
        release: v0.1.13
  - template: 'overwrites an existing key! table_id: {table_id}, vnode: {vnode}, key: {key} value in storage: {stored} value to write: {new}'
    sites:
      - path: src/storage/src/table/streaming_table/state_table.rs
        line: 634
        commit: 67829cedf5f238f8160499516c3a97244b6f33ed
        release: v0.1.13
  - template: 'value mismatch when updating row: {stored} != {expected}'
    sites:
      - path: src/storage/src/table/streaming_table/state_table.rs
        line: 489
        commit: f0917bc35a009d3961e787888e7186e7ff90cdce
        release: v0.1.12
example: |
  Actor 52 exited unexpectedly: Executor error: Storage error: MemTable error: Inconsistent operation on table 31 TableKey { 00120080000007 }, prev: Delete(b""), new: Delete(b"\x01\x07")
meaning: >-
  A write to a state table does not fit the row that is already there. It inserts over an existing
  key, or updates or deletes a row that is missing or has another value. In v3.0.3 a release build
  does not normally fail on it.
trigger: The storage sanity check compares a change with the stored or buffered row.
situations:
  - A fuzz or recovery test hits an operator that emits a wrong retraction.
solutions:
  - risk: read-only
    text: >-
      Map the id to its operator; an internal table's name usually contains the operator type. If no row
      comes back, look the id up in `rw_relations`.
    command: SELECT name, job_name FROM rw_catalog.rw_internal_table_info WHERE id = <table_id>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Shrink the query and its DML on a test cluster until one operator is left, and report that.
known_bugs:
  - issue: 12140
  - issue: 23114
provenance: {origin: model-written, verified: true}
