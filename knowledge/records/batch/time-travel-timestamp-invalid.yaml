id: time-travel-timestamp-invalid
area: batch
severity: error
family: invalid-statement
tags: [batch, planner]
messages:
  - template: fail to parse timestamp
    generic: true
    sites:
      - path: src/frontend/src/optimizer/plan_node/utils.rs
        line: 523
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: failed to parse the timestamp {timestamp} with the specified time zone {zone}
    sites:
      - path: src/frontend/src/optimizer/plan_node/utils.rs
        line: 540
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    fail to parse timestamp
meaning: >-
  The time in `FOR SYSTEM_TIME AS OF` could not be turned into one instant. It is read as RFC 3339,
  more strictly than a cast, and in the session's time zone if it has no offset.
trigger: >-
  The string is not a full date and time, or names a local time that daylight saving skips or
  repeats.
situations:
  - Only a date is given.
  - The string ends in a zone name rather than an offset.
solutions:
  - risk: read-only
    text: >-
      Write the time in full with an offset, such as `'2026-03-01T09:00:00+00:00'`.
  - risk: read-only
    text: >-
      Unix seconds, as a bare number, work too.
related:
  - {id: time-travel-clause-unsupported, relation: similar}
provenance: {origin: model-written, verified: true}
