id: change-buffer-inconsistent
area: streaming
severity: error
family: inconsistent-stream
tags: [sink, state]
messages:
  - template: 'inconsistent changes: double-inserting'
    sites:
      - path: src/stream/src/common/change_buffer.rs
        line: 88
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'inconsistent changes: double-deleting'
    sites:
      - path: src/stream/src/common/change_buffer.rs
        line: 117
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'inconsistent changes: update after delete'
    sites:
      - path: src/stream/src/common/change_buffer.rs
        line: 139
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'inconsistent changes: mismatched key in update'
    sites:
      - path: src/stream/src/common/change_buffer.rs
        line: 161
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_stream::common::change_buffer: inconsistent changes: double-inserting suppressed_count=41
meaning: >-
  While merging changes by key, an operator met a sequence that is impossible for a unique key. At
  `WARN` level it comes from a sink, which keeps the later change and goes on. At `ERROR` level with
  strict consistency, a panic follows.
trigger: >-
  One batch has two inserts or two deletes for a key, an update after a delete, or an update that
  changes the key.
situations:
  - An upsert sink's `primary_key` is not unique in the query's result.
  - An upstream operator emits duplicates.
solutions:
  - risk: read-only
    text: For a sink, test whether its declared key is unique.
    command: >-
      SELECT <key_columns>, count(*) FROM <upstream> GROUP BY <key_columns> HAVING count(*) > 1
      LIMIT 10;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If a panic follows, find the job's SQL in the `await tree context` after it, and look there
      and upstream for functions that are not repeatable.
    unless: {role: [sink]}
  - risk: changes-cluster
    text: >-
      If a sink's key is not unique, create a replacement sink with a wider `primary_key`, or over a
      view that keeps one row per key.
provenance: {origin: model-written, verified: true}
