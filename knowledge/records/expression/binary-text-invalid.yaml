id: binary-text-invalid
area: expression
severity: error
family: bad-data
tags: [data-type]
messages:
  - template: 'invalid hexadecimal digit: "{character}"'
    sites:
      - path: src/common/src/cast/mod.rs
        line: 132
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'invalid hexadecimal data: odd number of digits'
    sites:
      - path: src/common/src/cast/mod.rs
        line: 153
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: invalid input syntax for type bytea
    generic: true
    sites:
      - path: src/common/src/cast/mod.rs
        line: 181
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: Parse error: invalid hexadecimal digit: "x"
meaning: >-
  Text could not be turned into `bytea`. Hexadecimal input must be pairs of hex digits. In other
  input a backslash must be doubled or followed by three octal digits.
trigger: A string is cast to `bytea`, or given to `decode` with `hex` or `escape`.
situations:
  - A hash or address still has its `0x` prefix, or a UUID its hyphens.
  - Ordinary text with backslashes, such as JSON, is cast straight to `bytea`.
solutions:
  - risk: read-only
    text: For hexadecimal input, strip a `0x` prefix and hyphens first.
    command: SELECT decode(regexp_replace(<column>, '^0x|-', '', 'g'), 'hex') FROM <relation>;
    runs_on: RisingWave
  - risk: read-only
    text: For the bytes of the text itself, use `convert_to(x, 'UTF8')` rather than a cast.
related:
  - {id: base64-invalid, relation: similar}
provenance: {origin: model-written, verified: true}
