id: stream-first-message-not-barrier
area: streaming
severity: critical
family: broken-invariant
tags: [panic, barrier]
messages:
  - template: 'the first message must be a barrier'
    sites:
      - path: src/stream/src/executor/mod.rs
        line: 1417
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/mod.rs
        line: 1437
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'epoch check failed on {executor}: the first message must be a barrier'
    sites:
      - path: src/stream/src/executor/wrapper/epoch_check.rs
        line: 60
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/mod.rs:1417:10:
  the first message must be a barrier
meaning: >-
  A newly started operator saw data before its first barrier. It needs that barrier's epoch to open
  its state, so it cannot process the data.
trigger: An actor starts, and its input yields a chunk or watermark first.
situations:
  - An engine bug connects a new actor to its upstream in the middle of an epoch.
  - A unit test pushes a chunk without an initial barrier.
solutions:
  - risk: read-only
    text: >-
      Note whether a `CREATE`, `ALTER` or rescale was under way, and include it in a report with the
      backtrace.
  - risk: changes-cluster
    text: >-
      If a statement failed with this, wait until recovery is over and repeat it with no other DDL
      running.
related:
  - {id: stream-epoch-check-failed, relation: similar}
provenance: {origin: model-written, verified: true}
