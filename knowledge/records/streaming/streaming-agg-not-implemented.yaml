id: streaming-agg-not-implemented
area: streaming
severity: critical
family: unsupported-operation
tags: [aggregation, panic]
messages:
  - template: 'streaming agg state not implemented: {function} {input_type} {return_type}'
    sites:
      - path: src/stream/src/executor/aggregation/agg_impl/mod.rs
        line: 148
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
example: |
  thread 'risingwave-streaming-actor' panicked at 'streaming agg state not implemented: Max Boolean Boolean', src/stream/src/executor/aggregation/agg_impl/mod.rs:147:57
meaning: >-
  The planner accepted an aggregate that the streaming engine had no code for with these types. The
  message lists the function, its input type and its result type.
trigger: >-
  The aggregation sets up the state for its first group.
situations:
  - >-
    A view applies `min` or `max` to a type that the release's list of aggregate states lacks.
solutions:
  - risk: read-only
    text: >-
      Find the view that applies this function to this type, and see whether a cast to a number
      would serve.
  - risk: interrupts
    text: >-
      If no cast serves, upgrade.
  - risk: destructive
    text: >-
      Until you can upgrade, drop the view to end the crashes.
    loses: >-
      The view and whatever is built on it.
known_bugs:
  - {issue: 6994}
provenance: {origin: model-written, verified: true}
