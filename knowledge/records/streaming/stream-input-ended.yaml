id: stream-input-ended
area: streaming
severity: error
family: recovery
tags: [exchange, recovery]
symptom: true
messages:
  - template: 'failed to extract the first message: stream closed unexpectedly'
    sites:
      - path: src/stream/src/executor/mod.rs
        line: 1414
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/mod.rs
        line: 1434
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to poll right message, stream closed unexpectedly'
    sites:
      - path: src/stream/src/executor/barrier_align.rs
        line: 116
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to poll left message, stream closed unexpectedly'
    sites:
      - path: src/stream/src/executor/barrier_align.rs
        line: 140
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'right barrier received while left stream end'
    sites:
      - path: src/stream/src/executor/barrier_align.rs
        line: 86
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'left barrier received while right stream end'
    sites:
      - path: src/stream/src/executor/barrier_align.rs
        line: 101
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'upstream executor closed unexpectedly'
    sites:
      - path: src/stream/src/executor/mod.rs
        line: 1768
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/project/project_scalar.rs
        line: 294
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'upstream input {input} unexpectedly closed'
    sites:
      - path: src/stream/src/executor/mod.rs
        line: 1535
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'actor exit without stop barrier'
    sites:
      - path: src/stream/src/executor/actor.rs
        line: 158
        commit: 67829cedf5f238f8160499516c3a97244b6f33ed
        release: v0.1.13
example: |
  Actor 93 exited unexpectedly: Executor error: failed to poll left message, stream closed unexpectedly
meaning: >-
  An operator's input ended while it was still waiting for messages. Streams are meant to run until
  a stop barrier, so something above this operator went away first.
trigger: >-
  An input stream finishes at start-up, between barriers or during the alignment of two inputs.
situations:
  - Another actor or node failed and the graph is being torn down.
  - A second failure interrupted a recovery while actors were starting.
solutions:
  - risk: read-only
    text: Look just before this in the event log for the first failure.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs ORDER BY timestamp DESC LIMIT
      20;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If no other error was logged anywhere, check the compute nodes for OOM kills, which leave no
      message.
related:
  - {id: exchange-channel-closed-upstream, relation: similar}
provenance: {origin: model-written, verified: true}
