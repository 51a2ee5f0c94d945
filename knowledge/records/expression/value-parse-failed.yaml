id: value-parse-failed
area: expression
severity: error
family: bad-data
tags: [data-type]
messages:
  - template: 'Parse error: {reason}'
    generic: true
    sites:
      - path: src/expr/core/src/error.rs
        line: 70
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: Parse error: smallint number too large to fit in target type
meaning: >-
  A value could not be read in the form that a cast, function or setting needs. This is about the
  value, not about the statement's syntax. A one-off statement usually fails, while a streaming job
  logs the error and normally carries on with NULL.
trigger: >-
  A cast from text or `jsonb`, a function that takes a pattern or format string, or a parallelism
  setting is given input that it cannot interpret.
situations:
  - A few rows hold blanks or placeholders in a text column that is cast to another type.
  - >-
    The pattern given to `format`, a regular expression function or a JSON path function is
    malformed.
solutions:
  - risk: read-only
    text: >-
      Look for `error while evaluating expression` just before this message. If present, it shows
      the function and its arguments.
  - risk: read-only
    text: >-
      Try the failing value alone, as in `SELECT 'value'::type`, then filter such rows out or guard
      the cast with `CASE`.
  - risk: read-only
    text: >-
      To get NULL for the bad rows in a one-off query, relax evaluation in your session. Some
      expressions can still fail.
    command: SET batch_expr_strict_mode = false;
    runs_on: RisingWave
related:
  - {id: expr-parse-error, relation: similar}
  - {id: expr-evaluation-failed, relation: similar}
  - {id: json-text-invalid, relation: similar}
  - {id: datetime-pattern-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
