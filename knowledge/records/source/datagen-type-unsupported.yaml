id: datagen-type-unsupported
area: source
severity: error
family: unsupported-operation
tags: [source, data-type]
messages:
  - template: 'unimplemented field generator {type}'
    sites:
      - path: src/common/src/field_generator/mod.rs
        line: 150
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::source::source_executor: stream source reader error error=unimplemented field generator boolean
meaning: >-
  The `datagen` connector cannot make values of one column's type, so it produces no rows. It
  handles integers, floats, `varchar`, `timestamp` and `timestamptz`, and arrays and structs of
  these.
trigger: >-
  The reader builds a generator for each column when it starts, so `CREATE` itself may succeed.
situations:
  - >-
    A production table's columns were reused, with `boolean`, `decimal`, `date` or `jsonb` among
    them.
solutions:
  - risk: read-only
    text: >-
      Generate a supported type and derive the column from it, as in `n int, flag boolean AS n % 2 =
      0`.
  - risk: destructive
    text: Drop the test source or table and create it with supported column types.
    loses: >-
      Its dependants, and any rows inserted by hand.
related:
  - {id: source-reader-retrying, relation: causes}
  - {id: datagen-range-reversed, relation: similar}
provenance: {origin: model-written, verified: true}
