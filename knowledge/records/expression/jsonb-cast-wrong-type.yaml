id: jsonb-cast-wrong-type
area: expression
severity: error
family: bad-data
tags: [json, data-type]
messages:
  - template: cannot cast jsonb {json_type} to type number
    sites:
      - path: src/common/src/types/jsonb.rs
        line: 339
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: cannot cast jsonb {json_type} to type boolean
    sites:
      - path: src/common/src/types/jsonb.rs
        line: 314
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: cannot cast jsonb {json_type} to type string
    sites:
      - path: src/common/src/types/jsonb.rs
        line: 322
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Expr error
    2: Parse error: cannot cast jsonb string to type number
meaning: >-
  A JSON value is not of the kind that the conversion needs. A direct cast from `jsonb` does not
  parse strings, so `"42"` is not a number.
trigger: >-
  A value taken with `->` is cast to a number or boolean while the document holds something else
  there.
situations:
  - The producer quotes its numbers, always or only sometimes.
  - An optional field is `null`, on an older release.
solutions:
  - risk: read-only
    text: >-
      Extract text and cast that, which copes with quoted numbers and `null`:
      `(payload->>'qty')::int`.
  - risk: read-only
    text: See which kinds occur.
    command: SELECT jsonb_typeof(payload->'qty'), count(*) FROM <relation> GROUP BY 1;
    runs_on: RisingWave
known_bugs:
  - {issue: 11881}
related:
  - {id: jsonb-not-an-array, relation: similar}
provenance: {origin: model-written, verified: true}
