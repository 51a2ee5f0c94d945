id: over-window-missing-row
area: streaming
severity: critical
family: inconsistent-stream
tags: [window, state, panic]
messages:
  - template: 'updating non-existing row'
    sites:
      - path: src/stream/src/executor/over_window/general.rs
        line: 389
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'removing a row with non-existing key'
    sites:
      - path: src/stream/src/executor/over_window/over_partition.rs
        line: 463
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::over_window::general: updating non-existing row part_key=OwnedRow([Some(Int32(9))])
meaning: >-
  A window function (`OVER (...)`) got an update or delete for a row that is not in its partition.
  With strict consistency the update case aborts the node; without it, the change is skipped and
  logged.
trigger: A change arrives whose partition, order and stream key match no stored row.
situations:
  - >-
    `PARTITION BY` or `ORDER BY` uses a value that is computed differently each time.
  - An inconsistent upstream job feeds the window.
solutions:
  - risk: read-only
    text: Use the logged key to see whether the row exists in the view's input.
  - risk: read-only
    text: Review the window's keys and the upstream views for volatile expressions.
    command: >-
      SHOW CREATE MATERIALIZED VIEW <view>;
    runs_on: RisingWave
  - risk: destructive
    text: Recreate the view once its keys are stable.
    loses: The window's saved partitions and all dependent jobs, which must backfill anew.
provenance: {origin: model-written, verified: true}
