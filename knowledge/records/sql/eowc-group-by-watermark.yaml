id: eowc-group-by-watermark
area: sql
severity: error
family: unsupported-operation
tags: [planner, watermark, aggregation]
messages:
  - template: Emit-On-Window-Close mode requires a watermark column in GROUP BY.
    sites:
      - path: src/frontend/src/optimizer/plan_node/generic/agg.rs
        line: 171
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: '`EMIT ON WINDOW CLOSE` cannot be used for aggregation without `GROUP BY`'
    sites:
      - path: src/frontend/src/optimizer/plan_node/logical_agg.rs
        line: 1471
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: Emit-On-Window-Close mode requires a watermark column in GROUP BY.
meaning: >-
  The aggregation's groups would never be complete, so there is no moment at which to emit them. One
  grouping column must be a time that a watermark advances over.
trigger: An aggregate under `EMIT ON WINDOW CLOSE` groups by no watermarked column.
situations:
  - '`window_start` and `window_end` are missing from `GROUP BY`.'
  - '`TUMBLE` or `HOP` is applied to a column that has no watermark.'
solutions:
  - risk: read-only
    text: Check which column has the `WATERMARK FOR` clause (`SHOW CREATE TABLE` for a table).
    command: SHOW CREATE SOURCE <source_name>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Window on the watermarked column and group by the window: `FROM TUMBLE(events, ts, INTERVAL '1
      minute') GROUP BY window_start`.
  - risk: read-only
    text: For a running total with no window, remove `EMIT ON WINDOW CLOSE`.
references:
  - title: Emit on window close
    url: https://docs.risingwave.com/processing/emit-on-window-close
provenance: {origin: model-written, verified: true}
