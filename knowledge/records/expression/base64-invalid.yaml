id: base64-invalid
area: expression
severity: error
family: bad-data
tags: [data-type]
messages:
  - template: invalid base64 end sequence
    sites:
      - path: src/expr/impl/src/scalar/encdec.rs
        line: 19
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: invalid symbol "{symbol}" while decoding base64 sequence
    sites:
      - path: src/expr/impl/src/scalar/encdec.rs
        line: 258
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: unexpected "=" while decoding base64 sequence
    sites:
      - path: src/expr/impl/src/scalar/encdec.rs
        line: 20
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: Parse error: invalid base64 end sequence
meaning: >-
  The input to `decode(..., 'base64')` is not standard base64. Apart from whitespace it may hold
  only letters, digits, `+` and `/`, padded with `=` to a multiple of four characters.
trigger: The text has a foreign character, misplaced padding or an incomplete last group.
situations:
  - It is the URL-safe, unpadded form that JWTs use.
  - It was taken from JSON with `->` and still has its double quotes.
solutions:
  - risk: read-only
    text: For URL-safe input, map the alphabet back and pad it.
    command: >-
      SELECT decode(translate(x, '-_', '+/') || repeat('=', (4 - length(x) % 4) % 4), 'base64') FROM
      <relation>;
    runs_on: RisingWave
  - risk: read-only
    text: Extract JSON strings with `->>`, which leaves the quotes off.
provenance: {origin: model-written, verified: true}
