id: hummock-watermark-below-safe-epoch
area: storage
severity: critical
family: broken-invariant
tags: [hummock, watermark, upgrade, panic, meta]
messages:
  - template: 'smallest epoch {epoch} in table watermark should be at least safe epoch {safe_epoch}'
    sites:
      - path: src/storage/hummock_sdk/src/compaction_group/hummock_version_ext.rs
        line: 220
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
example: |
  thread 'rw-main' panicked at src/storage/hummock_sdk/src/compaction_group/hummock_version_ext.rs:218:17:
  smallest epoch 6700000000000000 in table watermark should be at least safe epoch 6700000065536000
meaning: >-
  A table's state-cleaning watermarks still hold an entry that should have been trimmed.
trigger: >-
  The meta node collects table watermarks for a compaction task.
situations:
  - >-
    A pre-release of v1.10 trimmed the watermarks of a table only when its safe epoch changed.
solutions:
  - risk: read-only
    text: >-
      Note the releases before and after the last upgrade, and whether either was a nightly build or
      release candidate.
  - risk: interrupts
    text: >-
      Back up the meta store, then move to a final release of v1.10 or later.
known_bugs:
  - {issue: 17655, fixed_in: v1.10.0}
provenance: {origin: model-written, verified: true}
