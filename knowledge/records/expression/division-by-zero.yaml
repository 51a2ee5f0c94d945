id: division-by-zero
area: expression
severity: error
family: bad-data
tags: [data-type]
messages:
  - template: Division by zero
    sites:
      - path: src/expr/core/src/error.rs
        line: 67
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    2: error while evaluating expression `general_div('40', '0')`
    3: Division by zero
meaning: >-
  An expression divided by zero. By default a query fails; in a running materialized view or sink
  the result is normally NULL for that row and the job continues.
trigger: >-
  Usually the divisor of an integer or `numeric` division is zero for some row.
situations:
  - A ratio is taken over a count or sum that can be zero.
  - Integer division rounded an intermediate result down to zero.
solutions:
  - risk: read-only
    text: 'Make the zero case explicit: `a / NULLIF(b, 0)`.'
  - risk: read-only
    text: >-
      If the divisor is itself a quotient of integers, cast one of them to `numeric`, so that it is
      not rounded down to zero.
provenance: {origin: model-written, verified: true}
