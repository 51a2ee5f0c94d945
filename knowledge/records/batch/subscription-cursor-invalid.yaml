id: subscription-cursor-invalid
area: batch
severity: error
family: not-found
tags: [subscription, session]
symptom: true
messages:
  - template: Cursor is in invalid state. Please close and re-create the cursor.
    sites:
      - path: src/frontend/src/session/cursor_manager.rs
        line: 595
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    internal error: Cursor is in invalid state. Please close and re-create the cursor.
meaning: >-
  An earlier `FETCH` on this subscription cursor failed, and the cursor refuses all later ones. The
  real cause was in that first error.
trigger: The client keeps fetching after the look-up of the next batch of changes failed.
situations:
  - The changes had expired, or the subscription was dropped.
  - The meta node could not be reached during that look-up.
solutions:
  - risk: read-only
    text: >-
      Find the first `FETCH` error in the client's log, and check that the subscription is still
      there.
    command: SHOW SUBSCRIPTIONS;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Repeating `FETCH` does not help. If the last `rw_timestamp` handled is within the retention,
      `CLOSE` the cursor and declare it again `SINCE` that value.
  - risk: destructive
    text: >-
      If the last position handled has expired, `SINCE` refuses it. Declare the cursor with `FULL`
      and rebuild the consumer's copy.
    loses: The individual changes between the old position and the new snapshot.
related:
  - {id: cursor-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
