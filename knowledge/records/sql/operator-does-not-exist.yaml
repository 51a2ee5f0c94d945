id: operator-does-not-exist
area: sql
severity: error
family: invalid-statement
tags: [binder, data-type]
messages:
  - template: 'operator does not exist: {left} || {right}'
    sites:
      - path: src/frontend/src/binder/expr/binary_op.rs
        line: 203
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'operator does not exist: {left} @> {right}'
    sites:
      - path: src/frontend/src/binder/expr/binary_op.rs
        line: 112
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'operator does not exist: {left} <@ {right}'
    sites:
      - path: src/frontend/src/binder/expr/binary_op.rs
        line: 132
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'operator does not exist: {left} && {right}'
    sites:
      - path: src/frontend/src/binder/expr/binary_op.rs
        line: 149
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Bind error: operator does not exist: integer || integer
meaning: >-
  The concatenation, containment or overlap operator is not defined for these two types. The binder
  picks the operator's meaning from the operands, and none fits.
trigger: '`||`, `@>`, `<@` or `&&` is applied to types that it does not cover.'
situations:
  - Two numbers are joined with `||` to make a key.
  - JSON or a list is stored in a `varchar` column and tested with `@>`.
solutions:
  - risk: read-only
    text: To build a string, cast one side to `varchar` or call `concat(a, b)`.
    when: {says: ['||']}
  - risk: read-only
    text: For `@>` and `<@`, make both sides `jsonb` or both arrays. `&&` takes arrays.
    when: {says: ['@>', <@, '&&']}
provenance: {origin: model-written, verified: true}
