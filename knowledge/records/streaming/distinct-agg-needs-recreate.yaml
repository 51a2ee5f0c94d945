id: distinct-agg-needs-recreate
area: streaming
severity: critical
family: corrupt-state
tags: [aggregation, upgrade, panic]
messages:
  - template: 'RisingWave versions before issue #12140 is resolved has critical bug, you must re-create current MV to ensure correctness.'
    sites:
      - path: src/stream/src/executor/aggregate/minput.rs
        line: 82
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/aggregate/minput.rs:81:13:
  RisingWave versions before issue #12140 is resolved has critical bug, you must re-create current MV to ensure correctness.
meaning: >-
  A view with a `DISTINCT` aggregate was created by an old release, whose state
  layout for it was faulty. Newer releases refuse to use that state and abort the node.
trigger: >-
  After an upgrade, the old job loads a group for a distinct aggregate that keeps its input rows.
situations:
  - A long-lived view uses something like `string_agg(DISTINCT ...)` or `array_agg(DISTINCT ...)`.
solutions:
  - risk: read-only
    text: List candidates, oldest first, and save their definitions.
    command: >-
      SELECT name, definition FROM rw_catalog.rw_materialized_views WHERE definition ILIKE
      '%distinct%' ORDER BY id;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If the aggregate has a `GROUP BY`, pausing may keep the nodes up: set this and restart the meta
      node, aborting any foreground `CREATE`.
    command: ALTER SYSTEM SET pause_on_next_bootstrap TO true;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Drop the affected views. Run `risectl meta resume` if you paused,
      and create them again.
    loses: >-
      Their old results and dependants; history that a source no longer holds cannot be recomputed.
known_bugs:
  - issue: 12140
provenance: {origin: model-written, verified: true}
