id: eowc-needs-watermark
area: sql
severity: error
family: unsupported-operation
tags: [planner, watermark, window]
messages:
  - template: The query cannot be executed in Emit-On-Window-Close mode.
    sites:
      - path: src/frontend/src/optimizer/plan_node/convert.rs
        line: 92
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: The query cannot be executed in Emit-On-Window-Close mode.
meaning: >-
  `EMIT ON WINDOW CLOSE` releases rows when a watermark passes them, and no column of this query's
  result carries a watermark.
trigger: The job asks for this mode but its input has no watermark, or the query loses it.
situations:
  - The source or table has no `WATERMARK FOR` clause.
  - The time column is not selected, or a join or an expression drops its watermark.
solutions:
  - risk: read-only
    text: >-
      Explain the statement without the `EMIT` clause, and follow `output_watermarks` up from the
      source. A projection prints it when it keeps a watermark; some other operators never
      do.
    command: EXPLAIN CREATE MATERIALIZED VIEW trial AS <your_query>;
    runs_on: RisingWave
  - risk: read-only
    text: Leave out `EMIT ON WINDOW CLOSE` if results that update are acceptable.
  - risk: destructive
    text: Read from a source or table that declares `WATERMARK FOR ts AS ts - INTERVAL '5 seconds'`.
    loses: Rows that arrive later than that delay, which the watermark filters out.
related:
  - {id: eowc-group-by-watermark, relation: similar}
  - {id: eowc-window-function-order, relation: similar}
references:
  - title: Emit on window close
    url: https://docs.risingwave.com/processing/emit-on-window-close
  - title: Watermarks
    url: https://docs.risingwave.com/processing/watermarks
provenance: {origin: model-written, verified: true}
