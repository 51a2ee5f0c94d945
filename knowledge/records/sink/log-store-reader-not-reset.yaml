id: log-store-reader-not-reset
area: sink
severity: critical
family: broken-invariant
tags: [sink, log-store, panic]
messages:
  - template: 'future state is not Reset'
    sites:
      - path: src/stream/src/common/log_store_impl/kv_log_store/reader.rs
        line: 252
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/common/log_store_impl/kv_log_store/reader.rs:252:13:
  future state is not Reset
meaning: >-
  A decoupled sink restarted its writer without first rewinding its log store reader, and the
  compute node panicked. The undelivered rows are still in the log store.
trigger: >-
  The reader is told to start while it is in the middle of reading.
situations:
  - >-
    On some releases, such as v3.0.2, an `ALTER SINK ... CONNECTOR WITH` that sets options to the
    values they already have.
solutions:
  - risk: read-only
    text: >-
      Check whether an `ALTER SINK ... CONNECTOR WITH` ran just before, for instance from a
      deployment tool that reapplies its settings.
  - risk: changes-cluster
    text: >-
      Leave unchanged options out of `ALTER SINK`, and upgrade to v3.0.3 or later, where they no
      longer restart the writer.
known_bugs:
  - {issue: 26409, fixed_in: v3.0.3}
related:
  - {id: log-store-epoch-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
