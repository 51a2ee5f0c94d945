id: expr-parse-error
area: expression
severity: error
family: bad-data
tags: [data-type]
messages:
  - template: 'Parse error: {type} invalid digit found in string'
    third_party: Rust standard library
    sites:
      - path: src/expr/impl/src/scalar/cast.rs
        line: 48
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Parse error: {type} cannot parse integer from empty string'
    third_party: Rust standard library
    sites:
      - path: src/expr/impl/src/scalar/cast.rs
        line: 48
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Parse error: {type} invalid float literal'
    third_party: Rust standard library
    sites:
      - path: src/expr/impl/src/scalar/cast.rs
        line: 48
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Parse error: {type} cannot parse float from empty string'
    third_party: Rust standard library
    sites:
      - path: src/expr/impl/src/scalar/cast.rs
        line: 48
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    2: error while evaluating expression `str_parse('12.50')`
    3: Parse error: integer invalid digit found in string
meaning: >-
  A string was read as a number type and is not a number of that kind. For example, `'12.50'` and
  `''` both fail as integers. If the error has `str_parse(...)`, that shows the string.
trigger: >-
  Usually a text value, often taken from JSON with `->>`, is cast to an integer or floating-point
  type.
situations:
  - Missing values arrive as empty strings, `N/A` or the word `null`.
  - Text with a decimal point is cast straight to an integer type.
  - A quoted literal is compared with a numeric column.
solutions:
  - risk: read-only
    text: Find the values that are not integers.
    command: SELECT <column> FROM <relation> WHERE <column> !~ '^[+-]?[0-9]+$' LIMIT 20;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Use `NULLIF(x, '')::int` for blanks and `x::numeric::int` for decimals, or cast only inside a
      `CASE` that tests the pattern.
related:
  - {id: timestamp-string-format, relation: similar}
  - {id: jsonb-cast-wrong-type, relation: similar}
  - {id: invalid-boolean-string, relation: similar}
provenance: {origin: model-written, verified: true}
