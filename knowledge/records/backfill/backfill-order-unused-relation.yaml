id: backfill-order-unused-relation
area: backfill
severity: error
family: invalid-statement
tags: [backfill, planner]
messages:
  - template: Table or source '{name}' specified in backfill_order is not used in the query
    sites:
      - path: src/frontend/src/optimizer/backfill_order_strategy.rs
        line: 288
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/optimizer/backfill_order_strategy.rs
        line: 294
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Table or source 'regions' specified in backfill_order is not used in the query
meaning: >-
  `backfill_order` names a relation that the new job does not scan. The check is against the
  optimised plan, so a name can appear in your SQL and still be absent from it.
trigger: A `FIXED(...)` order is matched with the plan's table and shared-source scans.
situations:
  - The name is left over from an earlier version of the query.
  - The planner reads an index in place of the table, or the source is not shared.
solutions:
  - risk: read-only
    text: >-
      Run `EXPLAIN` on the statement without `backfill_order`, and list its `StreamTableScan` and
      `StreamSourceScan` nodes.
  - risk: read-only
    text: >-
      Name in `backfill_order` only the relations that the plan scans.
related:
  - id: backfill-order-cycle
    relation: same-check
provenance: {origin: model-written, verified: true}
