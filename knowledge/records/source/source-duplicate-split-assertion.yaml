id: source-duplicate-split-assertion
area: source
severity: critical
family: broken-invariant
tags: [source, panic, scaling]
messages:
  - template: 'assertion failed: revert_index.insert(split.id(), actor_id).is_none()'
    third_party: Rust
    sites:
      - path: src/stream/src/executor/source/source_executor.rs
        line: 122
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
example: |
  thread 'risingwave-streaming-actor' panicked at 'assertion failed: revert_index.insert(split.id(), actor_id).is_none()', src/stream/src/executor/source/source_executor.rs:122:17
meaning: >-
  A compute node crashed on finding one split id under two actors in a split assignment. The check
  compared bare ids, such as a partition number, across all actors in the barrier.
trigger: A barrier that changes split assignments names the same id twice.
situations:
  - Several jobs or sources with the same partition numbers get new splits together.
solutions:
  - risk: read-only
    text: Confirm the release; this assertion is from v1.0.
    command: SELECT version();
    runs_on: RisingWave
  - risk: interrupts
    text: Restart the compute node so that recovery hands out the splits afresh, then upgrade.
known_bugs:
  - {issue: 11324}
provenance: {origin: model-written, verified: true}
