id: json-text-invalid
area: expression
severity: error
family: bad-data
tags: [json, data-type]
messages:
  - template: 'Parse error: jsonb {reason} at line {line} column {column}'
    third_party: serde_json
    sites:
      - path: src/expr/impl/src/scalar/cast.rs
        line: 48
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Parse error: key must be a string at line {line} column {column}'
    third_party: serde_json
  - template: 'Parse error: expected value at line {line} column {column}'
    third_party: serde_json
  - template: 'Parse error: trailing characters at line {line} column {column}'
    third_party: serde_json
  - template: 'Parse error: EOF while parsing {what} at line {line} column {column}'
    third_party: serde_json
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: Parse error: jsonb key must be a string at line 1 column 2
meaning: >-
  Text that was cast to `jsonb` is not valid JSON. The line and column count within that value, not
  within the statement, and `key` means a JSON key, not a table's.
trigger: A string is cast to `jsonb`, explicitly or by being inserted into such a column.
situations:
  - >-
    Keys are unquoted or in single quotes, as when a Python dictionary is printed rather than
    serialised.
  - The value is an empty string, a bare word, or a document that was cut short.
solutions:
  - risk: read-only
    text: >-
      List the rows with broken JSON syntax.
    command: SELECT <text_column> FROM <relation> WHERE <text_column> IS NOT JSON LIMIT 20;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Cast only valid documents with `CASE WHEN x IS JSON THEN x::jsonb END`. To keep plain text as
      a JSON string, use `to_jsonb(x)`.
example_fix:
  before: >-
    '{city: "Oslo"}'::jsonb
  after: >-
    '{"city": "Oslo"}'::jsonb
related:
  - {id: jsonb-cast-wrong-type, relation: similar}
  - {id: json-payload-invalid, relation: similar}
provenance: {origin: model-written, verified: true}
