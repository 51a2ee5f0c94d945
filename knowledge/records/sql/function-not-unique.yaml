id: function-not-unique
area: sql
severity: error
family: invalid-statement
tags: [binder, data-type]
messages:
  - template: function {signature} is not unique
    sites:
      - path: src/frontend/src/expr/type_inference/func.rs
        line: 904
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to prepare the statement
  Caused by:
    Bind error: function add(unknown, unknown) is not unique
  HINT:  Could not choose a best candidate function. You might need to add explicit type casts.
meaning: >-
  Several overloads fit the arguments equally well, and the binder will not guess. `unknown` in the
  signature marks a string literal, `NULL` or parameter that has no type yet. If the message says
  `function name`, a statement such as `DROP FUNCTION` named an overloaded UDF without its
  arguments.
trigger: >-
  A function or operator is called or named with too little type information to pick one overload.
situations:
  - Both operands are untyped parameters, as in `$1 + $2`.
  - A quoted literal is added to a `date`.
solutions:
  - risk: read-only
    text: Cast each `unknown` argument where it appears, such as `$1::int` or `'1 day'::interval`.
    unless: {says: [function name]}
  - risk: read-only
    text: For parameters, have the driver declare their types when it prepares the statement.
    unless: {says: [function name]}
  - risk: read-only
    text: >-
      List the overloads, and repeat the statement with the argument types of the one that you mean,
      as in `f(int)`.
    command: SHOW FUNCTIONS;
    runs_on: RisingWave
    when: {says: [function name]}
related:
  - {id: parameter-type-not-inferred, relation: similar}
provenance: {origin: model-written, verified: true}
