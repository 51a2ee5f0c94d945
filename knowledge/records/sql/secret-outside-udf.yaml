id: secret-outside-udf
area: sql
severity: error
family: unsupported-operation
tags: [secret, udf, binder]
messages:
  - template: secret reference is only allowed in user-defined function arguments
    sites:
      - path: src/frontend/src/binder/expr/function/mod.rs
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Invalid input syntax: secret reference is only allowed in user-defined function arguments
meaning: >-
  `SECRET name` was passed in a call that may not receive it. Secret arguments are meant for user-defined
  functions.
trigger: A call with a secret argument does not resolve to a user-defined function.
situations:
  - The secret is wrapped in a built-in such as `concat`, to build a header.
  - The function's name is misspelt, or its schema is not on the search path.
  - The function exists, but its parameters do not match the arguments' number or types.
solutions:
  - risk: read-only
    text: Check that the function is visible to the session, and which arguments it takes.
    command: SHOW FUNCTIONS;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Pass the secret to it as an argument of its own, and do any formatting inside the function.
related:
  - {id: function-does-not-exist, relation: similar}
provenance: {origin: model-written, verified: true}
