id: cursor-not-found
area: batch
severity: error
family: not-found
tags: [subscription, session]
messages:
  - template: Cannot find cursor `{cursor}`
    sites:
      - path: src/frontend/src/session/cursor_manager.rs
        line: 1151
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: cursor `{cursor}` don't exists
    sites:
      - path: src/frontend/src/session/cursor_manager.rs
        line: 1122
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    internal error: Cannot find cursor `orders_cur`
meaning: >-
  This session has no cursor of that name. Cursors live in the frontend's memory and belong to the
  connection that declared them.
trigger: >-
  `FETCH` or `CLOSE` names a cursor that was closed or discarded, or was never declared on this
  connection.
situations:
  - A pool gave `DECLARE` and `FETCH` different connections.
  - The client reconnected after a frontend restart.
  - It was a query cursor, and its transaction has ended.
solutions:
  - risk: read-only
    text: Hold one connection for the cursor's whole life.
  - risk: read-only
    text: >-
      For a subscription, declare it again from the last `rw_timestamp` that you processed, if that
      is within the retention. Be ready to see that timestamp's rows again.
    command: DECLARE <cursor> SUBSCRIPTION CURSOR FOR <subscription> SINCE <unix_ms>;
    runs_on: RisingWave
related:
  - {id: subscription-cursor-expired, relation: similar}
  - {id: cursor-already-exists, relation: similar}
provenance: {origin: model-written, verified: true}
