id: array-builder-type-mismatch
area: streaming
severity: critical
family: schema-mismatch
tags: [panic, data-type]
messages:
  - template: 'type mismatch, array builder type: {column_type}, scalar type: {value_type}'
    sites:
      - path: src/common/src/array/mod.rs
        line: 513
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/common/src/array/mod.rs:512:29:
  type mismatch, array builder type: Int32, scalar type: Utf8
meaning: >-
  A value was appended to a column of another physical type. The builder type is what the plan
  expects, and the scalar type is what arrived (`Utf8` is `varchar`). Bad input should give an
  ordinary error, so this is usually a bug in the code that produced the value.
trigger: An operator, parser or function assembles a chunk from rows that do not match its schema.
situations:
  - Column positions shifted after a schema change.
  - A connector or expression returns a different type than it declares.
solutions:
  - risk: read-only
    text: In the backtrace, see which operator, parser or function was building the chunk.
  - risk: read-only
    text: >-
      Look for a column of the builder's type in the failing query's input, and for recent changes
      to it.
    command: DESCRIBE <relation>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Try the statement with an explicit cast on that expression, or with the column declared as the
      type that arrives.
known_bugs:
  - issue: 12620
related:
  - {id: array-downcast-failed, relation: similar}
provenance: {origin: model-written, verified: true}
