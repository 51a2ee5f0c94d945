id: hummock-merged-imm-mismatch
area: storage
severity: critical
family: broken-invariant
tags: [hummock, panic]
messages:
  - template: 'merged_imm_ids: {imm_ids}'
    sites:
      - path: src/storage/src/hummock/store/version.rs
        line: 472
        commit: 71898b4873a32b9df911a8157864100c0dfab27d
        release: v1.6.0
example: |
  thread 'rw-main' panicked at src/storage/src/hummock/store/version.rs:469:17:
  assertion `left == right` failed: merged_imm_ids: [58, 57]
meaning: >-
  After merging in-memory write batches, a node found that they were not the oldest batches it held.
  This was an assertion in debug builds of releases up to v1.6.
trigger: A background merge of immutable memtables finishes and is swapped in.
situations:
  - A development or CI build runs with `imm_merge_threshold` above 1.
solutions:
  - risk: read-only
    text: Confirm from the start-up log that the binary is an old debug build.
  - risk: interrupts
    text: >-
      Upgrade, or turn merging off with `imm_merge_threshold = 0` under `[storage]` and restart the
      node.
known_bugs:
  - issue: 14724
provenance: {origin: model-written, verified: true}
