id: named-arguments-unsupported
area: sql
severity: error
family: unsupported-operation
tags: [binder]
messages:
  - template: named function arguments are not supported yet
    sites:
      - path: src/frontend/src/binder/expr/function/mod.rs
        line: 863
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: named function arguments are not supported yet
meaning: >-
  A function was called with `name => value`, which this call does not accept. Its arguments go by
  position.
trigger: The binder meets a named argument in a function call.
situations:
  - PostgreSQL code such as `make_interval(days => n)`.
  - '`=>` was typed for `>=` inside a call.'
solutions:
  - risk: read-only
    text: Remove the names and give the arguments in their declared order.
  - risk: read-only
    text: >-
      In place of `make_interval(days => n)`, multiply: `n * INTERVAL '1 day'`.
related:
  - {id: function-does-not-exist, relation: similar}
provenance: {origin: model-written, verified: true}
