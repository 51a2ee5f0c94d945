id: hummock-sub-level-not-newest
area: storage
severity: critical
family: broken-invariant
tags: [hummock, checkpoint, panic, meta]
messages:
  - template: 'inserted new level is not the newest: prev newest: {previous}, insert: {inserted}. L0: {level}'
    sites:
      - path: src/storage/hummock_sdk/src/compaction_group/hummock_version_ext.rs
        line: 1352
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/storage/hummock_sdk/src/compaction_group/hummock_version_ext.rs:1350:13:
  inserted new level is not the newest: prev newest: 912, insert: 911. L0: OverlappingLevel { sub_levels: [] }
meaning: >-
  New files were about to go on top of level 0 with an id no higher than the current top's. That
  order decides which value of a key is the latest, so the process stops instead.
trigger: >-
  A version change appends a sub-level to a compaction group.
situations:
  - >-
    A meta node on an early build hits it under sustained load.
solutions:
  - risk: read-only
    text: >-
      Save the two ids and the level's contents from the panic, with any group split or merge that
      the meta node logged before it.
  - risk: interrupts
    text: >-
      Copy the meta store database, then upgrade an old build. On a current one, report the panic.
known_bugs:
  - {issue: 9655}
related:
  - {id: hummock-sub-level-missing, relation: similar}
  - {id: hummock-commit-epoch-not-newer, relation: similar}
provenance: {origin: model-written, verified: true}
