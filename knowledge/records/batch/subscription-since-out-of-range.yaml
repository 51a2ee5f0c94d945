id: subscription-since-out-of-range
area: batch
severity: error
family: invalid-statement
tags: [subscription]
messages:
  - template: >-
      rw_timestamp is too small, need to be large than the current unix_millis - subscription's
      retention time
    sites:
      - path: src/frontend/src/handler/declare_cursor.rs
        line: 120
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: rw_timestamp is too large, need to be less than the current unix_millis
    sites:
      - path: src/frontend/src/handler/declare_cursor.rs
        line: 113
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Catalog error
    2: rw_timestamp is too small, need to be large than the current unix_millis - subscription's retention time
meaning: >-
  The cursor's starting point is outside what the subscription keeps. `SINCE` takes Unix
  milliseconds, no later than the frontend's clock and no older than the retention period.
trigger: '`DECLARE ... SUBSCRIPTION CURSOR ... SINCE` is given a number outside that window.'
situations:
  - The number is in seconds (too small) or microseconds (too large).
  - The consumer was down for longer than the retention.
solutions:
  - risk: read-only
    text: Check that the number has 13 digits, and compare its age with the retention.
    command: SELECT name, retention_seconds FROM rw_catalog.rw_subscriptions;
    runs_on: RisingWave
    since: v3.0.0
  - risk: read-only
    text: Check that the number has 13 digits, and compare its age with the retention.
    command: SELECT name, definition FROM rw_catalog.rw_subscriptions;
    runs_on: RisingWave
    before: v3.0.0
  - risk: destructive
    text: >-
      If the position really has expired, rebuild the consumer's copy from a snapshot followed by
      changes.
    command: DECLARE <cursor> SUBSCRIPTION CURSOR FOR <subscription> FULL;
    runs_on: RisingWave
    loses: The history since the saved position; the snapshot holds only the present rows.
  - risk: destructive
    text: >-
      If the consumer can bear a gap, start at the oldest change that is still kept.
    command: DECLARE <cursor> SUBSCRIPTION CURSOR FOR <subscription> SINCE begin();
    runs_on: RisingWave
    loses: The consumer never sees the changes between its saved position and that point.
related:
  - {id: subscription-cursor-expired, relation: similar}
  - {id: subscription-changes-recycled, relation: similar}
provenance: {origin: model-written, verified: true}
