id: sink-data-after-pause
area: streaming
severity: critical
family: broken-invariant
tags: [sink, panic, barrier]
messages:
  - template: 'Actor {actor_id} should not receive any data after pause'
    sites:
      - path: src/stream/src/executor/sink.rs
        line: 471
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Should not receive any data after pause'
    sites:
      - path: src/stream/src/executor/sink.rs
        line: 260
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/sink.rs:469:21:
  Actor 132 should not receive any data after pause
meaning: >-
  A sink received rows while the stream was paused. Nothing should flow between a pause barrier and
  the resume, so an upstream operator ignored the pause.
trigger: A chunk reaches the sink's log writer after a pause barrier.
situations:
  - A source executor did not honour the pause.
  - >-
    The cluster had been paused, for example with `risectl meta pause`.
solutions:
  - risk: read-only
    text: >-
      Search the meta log for what paused the cluster just before.
  - risk: changes-cluster
    text: Let recovery finish and, if the cluster is still paused, resume it.
    command: risectl meta resume
    runs_on: shell
  - risk: interrupts
    text: If it recurs on an old release, try upgrading.
known_bugs:
  - issue: 19117
provenance: {origin: model-written, verified: true}
