id: subscription-snapshot-read-mode
area: batch
severity: error
family: configuration
tags: [subscription, session]
messages:
  - template: Fetch Cursor don't support read uncommitted
    sites:
      - path: src/frontend/src/session/cursor_manager.rs
        line: 436
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Fetch Cursor can't start from specified query epoch. May run `set query_epoch = 0;`
    sites:
      - path: src/frontend/src/session/cursor_manager.rs
        line: 432
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    internal error: Fetch Cursor don't support read uncommitted
meaning: >-
  A subscription cursor cannot take its first snapshot under this session's read settings. It needs
  the latest checkpoint, so that the change log can continue from exactly there.
trigger: A `FULL` cursor is declared while the session reads uncommitted data or a fixed epoch.
situations:
  - '`visibility_mode` is `all`, or `query_epoch` was left set after debugging.'
solutions:
  - risk: read-only
    text: >-
      Read from the latest checkpoint for the session, then declare the cursor again.
    command: SET visibility_mode = 'checkpoint'; SET query_epoch = 0;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If only new changes are needed, declare the cursor with `SINCE now()`, which takes no
      snapshot.
provenance: {origin: model-written, verified: true}
