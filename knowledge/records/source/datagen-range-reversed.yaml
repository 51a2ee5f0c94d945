id: datagen-range-reversed
area: source
severity: critical
family: configuration
tags: [source, panic, config]
messages:
  - template: 'assertion failed: min <= max'
    third_party: Rust
    generic: true
    sites:
      - path: src/common/src/field_generator/numeric.rs
        line: 84
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'assertion failed: start <= end'
    third_party: Rust
    generic: true
    sites:
      - path: src/common/src/field_generator/numeric.rs
        line: 127
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/common/src/field_generator/numeric.rs:84:9:
  assertion failed: min <= max
meaning: >-
  A range has its lower bound above its upper one. If the panic is in `field_generator/numeric.rs`,
  the range is a `datagen` column's, and a streaming job that starts its reader crashes the node.
trigger: >-
  Code asserts that two bounds are in order; for `datagen`, `min` and `max`, or `start` and `end`.
situations:
  - >-
    Only `min` or `start` is set, above 32767, which is the default upper bound for every numeric
    type.
solutions:
  - risk: read-only
    text: >-
      Find the generator and compare its bounds.
    command: >-
      SELECT name, definition FROM rw_catalog.rw_sources WHERE connector ILIKE 'datagen';
    runs_on: RisingWave
  - risk: destructive
    text: >-
      If a `datagen` source or table has them reversed, drop it and create it with both bounds
      given.
    loses: >-
      The generated rows and everything built on them.
provenance: {origin: model-written, verified: true}
