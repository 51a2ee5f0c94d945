id: subscription-cursor-expired
area: batch
severity: error
family: timeout
tags: [subscription, session]
messages:
  - template: "The cursor has exceeded its maximum lifetime, please recreate it (close then declare cursor)."
    sites:
      - path: src/frontend/src/session/cursor_manager.rs
        line: 614
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: internal error: The cursor has exceeded its maximum lifetime, please recreate it (close then declare cursor).
meaning: >-
  The subscription cursor has not advanced for longer than the subscription's retention, so the
  changes at its position may be gone.
trigger: >-
  A `FETCH` comes more than `retention` after the cursor was declared or last began reading a new
  batch of changes.
situations:
  - >-
    The consumer was paused or slow.
  - >-
    The table had no changes for longer than a short retention.
solutions:
  - risk: read-only
    text: See the subscription's retention.
    command: SHOW CREATE SUBSCRIPTION <subscription>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Keep changes for longer, by raising the retention above its present value.
    command: >-
      ALTER SUBSCRIPTION <subscription> SET RETENTION = '<more_seconds> seconds';
    runs_on: RisingWave
    since: v3.0.0
  - risk: destructive
    text: >-
      Close the cursor and declare another. `FULL` starts with the table's present rows, from which
      the consumer can rebuild its copy; `SINCE` works only within the retention.
    command: DECLARE <cursor> SUBSCRIPTION CURSOR FOR <subscription> FULL;
    runs_on: RisingWave
    loses: >-
      The changes between the old position and the new start, deletes included, are skipped.
provenance: {origin: model-written, verified: true}
