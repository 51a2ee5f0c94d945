id: cursor-already-exists
area: batch
severity: error
family: conflict
tags: [subscription, session]
messages:
  - template: cursor `{cursor}` already exists
    sites:
      - path: src/frontend/src/session/cursor_manager.rs
        line: 1090
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Catalog error
    2: cursor `orders_cur` already exists
meaning: >-
  The connection already has an open cursor with this name. Other sessions' cursors do not count.
trigger: '`DECLARE` runs twice with one name and no `CLOSE` between.'
situations:
  - A consumer restarted its loop on the same connection.
  - A pooled connection was handed back with a cursor still open.
solutions:
  - risk: read-only
    text: Carry on fetching from the open cursor, or declare the new one under another name.
  - risk: destructive
    text: To start afresh, note the last position that you processed and close the old one first.
    command: CLOSE <cursor>;
    runs_on: RisingWave
    loses: The open cursor's position and the rows it had not yet returned.
provenance: {origin: model-written, verified: true}
