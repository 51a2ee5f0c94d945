id: cast-out-of-range
area: expression
severity: error
family: bad-data
tags: [data-type]
messages:
  - template: Casting to {type} out of range
    sites:
      - path: src/expr/core/src/error.rs
        line: 55
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: Casting to i32 out of range
meaning: >-
  A number does not fit the type that it is being converted to. The type usually has its Rust name:
  `i16` is `smallint`, `i32` is `int` and `i64` is `bigint`. `u32` points at the count of a bit
  shift.
trigger: >-
  Usually a written cast, or the implied one of an `INSERT`, narrows a value that does not fit.
situations:
  - Ids or epoch milliseconds are stored in an `int` column.
  - A floating-point NaN or infinity is cast to an integer.
solutions:
  - risk: read-only
    text: Find the rows that do not fit, here for `int`.
    command: >-
      SELECT * FROM <relation> WHERE <column> NOT BETWEEN -2147483648 AND 2147483647 LIMIT 20;
    runs_on: RisingWave
  - risk: read-only
    text: Cast to `bigint` or `numeric` instead.
  - risk: changes-cluster
    text: If the target column is too narrow, add a wider one and write to that.
provenance: {origin: model-written, verified: true}
