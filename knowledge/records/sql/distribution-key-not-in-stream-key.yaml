id: distribution-key-not-in-stream-key
area: sql
severity: error
family: broken-invariant
tags: [planner, panic]
messages:
  - template: >-
      distribution key must be a subset of stream key before shuffle to a different distribution
    sites:
      - path: src/frontend/src/optimizer/plan_node/stream_exchange.rs
        line: 73
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Panicked when handling the request: distribution key must be a subset of stream key before shuffle to a different distribution
meaning: >-
  The planner was about to shuffle a changing stream that is partitioned by columns outside its row
  key. Changes to one row could then overtake each other, so an assertion stops the job from being
  created.
trigger: Planning a streaming job derives a stream key that lacks one of the distribution columns.
situations:
  - Outer joins are combined with aggregation in one streaming query.
solutions:
  - risk: read-only
    text: >-
      Report the statement together with the `dist_key`, `stream_key` and `schema` lines that follow
      the message.
  - risk: changes-cluster
    text: >-
      If the query has a join, try storing it as its own materialized view and building the rest on
      top, which may give the planner a different plan.
known_bugs:
  - {issue: 24434}
provenance: {origin: model-written, verified: true}
