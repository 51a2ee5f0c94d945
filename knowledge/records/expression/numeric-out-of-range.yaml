id: numeric-out-of-range
area: expression
severity: error
family: bad-data
tags: [data-type, aggregation]
messages:
  - template: Numeric out of range
    sites:
      - path: src/expr/core/src/error.rs
        line: 58
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Numeric out of range: overflow'
    sites:
      - path: src/expr/core/src/error.rs
        line: 64
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Numeric out of range: underflow'
    sites:
      - path: src/expr/core/src/error.rs
        line: 61
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    2: error while evaluating expression `general_mul('1735689600', '1000')`
    3: Numeric out of range
meaning: >-
  A calculation's result does not fit its type. An `int` times an `int` is still an `int`, and
  `numeric` holds only about 28 digits, far fewer than in PostgreSQL.
trigger: >-
  Usually arithmetic on numbers, times or intervals, or an aggregate's running value, passes the
  type's limit; an integer `%` by zero is reported this way too.
situations:
  - Epoch seconds in an `int` are multiplied by 1000.
  - Very large amounts, such as token balances, are summed or multiplied as `numeric`.
  - Epoch microseconds or nanoseconds are passed to a function that expects seconds.
solutions:
  - risk: read-only
    text: >-
      Widen an operand before the operation, not the result after it: `seconds::bigint * 1000`.
  - risk: read-only
    text: >-
      Past the range of `numeric`, use `rw_int256` for exact integers or `double precision` for
      approximate values.
  - risk: read-only
    text: Look for outliers and wrong units.
    command: SELECT min(<column>), max(<column>) FROM <relation>;
    runs_on: RisingWave
related:
  - {id: cast-out-of-range, relation: similar}
provenance: {origin: model-written, verified: true}
