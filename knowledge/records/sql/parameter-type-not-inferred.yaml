id: parameter-type-not-inferred
area: sql
severity: error
family: invalid-statement
tags: [binder, session]
messages:
  - template: Cannot infer the type of the parameter {number}.
    sites:
      - path: src/frontend/src/binder/mod.rs
        line: 231
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to prepare the statement
  Caused by:
    Invalid input syntax: Cannot infer the type of the parameter 2.
meaning: >-
  The statement's parameter numbers do not run from `$1` without a gap. Usually a higher number is
  used, but this one was neither found in the SQL nor given a type by the client.
trigger: A prepared statement uses, say, `$1` and `$3` without `$2`.
situations:
  - A query builder dropped an optional condition without renumbering.
  - The placeholder is inside quotes, as in `LIKE '%$2%'`, where it is only text.
solutions:
  - risk: read-only
    text: Number the placeholders from `$1` with none left out.
  - risk: read-only
    text: >-
      A placeholder inside quotes does not count, so move it out: `LIKE '%' || $2 || '%'`.
provenance: {origin: model-written, verified: true}
