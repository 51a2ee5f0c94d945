id: update-changes-stream-key
area: streaming
severity: critical
family: broken-invariant
tags: [panic, planner]
messages:
  - template: 'U- and U+ should have same stream key U- row: {old_row} U- key: {old_key} U+ row: {new_row} U+ key: {new_key} stream key indices: {indices} executor: {executor}'
    sites:
      - path: src/stream/src/executor/wrapper/update_check.rs
        line: 41
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'pk should not change: {old_key} vs {new_key}. {table_id}'
    sites:
      - path: src/stream/src/common/table/state_table.rs
        line: 1479
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/common/table/state_table.rs:1477:9:
  pk should not change: OwnedRow([Some(Int32(1))]) vs OwnedRow([Some(Int32(2))]). 57
meaning: >-
  An update changed the key that identifies its row. A key change must be sent as a delete plus an
  insert. In v3.0.3 both checks are debug assertions.
trigger: An operator emits, or writes to its state table, an update whose old and new keys differ.
situations:
  - >-
    A code change adds a column to an operator's stream key without rewriting updates that alter it.
solutions:
  - risk: read-only
    text: >-
      Find the operator in `executor:` or the backtrace, and compare the differing column with its
      stream key.
    command: >-
      EXPLAIN (VERBOSE) CREATE MATERIALIZED VIEW probe AS <view_query>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Report the query with the `UPDATE` that sets it off. A release build skips the assertion
      without mending the stream.
provenance: {origin: model-written, verified: true}
