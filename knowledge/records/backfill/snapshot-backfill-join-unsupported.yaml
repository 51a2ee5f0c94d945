id: snapshot-backfill-join-unsupported
area: backfill
severity: error
family: unsupported-operation
tags: [backfill, join, planner]
messages:
  - template: Delta join with snapshot backfill is not supported
    sites:
      - path: src/frontend/src/stream_fragmenter/rewrite/delta_join.rs
        line: 365
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Temporal join with snapshot backfill not supported
    sites:
      - path: src/frontend/src/optimizer/plan_node/logical_join.rs
        line: 1103
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: Delta join with snapshot backfill is not supported
meaning: >-
  This kind of join cannot be planned together with snapshot backfill. The message says whether a
  delta join or a temporal join is at fault.
trigger: >-
  A plan has a temporal join under snapshot backfill, or a delta join after another scan that uses
  snapshot backfill.
situations:
  - >-
    Delta joins are enabled, and the query also scans a table outside the delta join.
  - A temporal join is created on a release that does not fall back to arrangement backfill.
solutions:
  - risk: changes-cluster
    text: >-
      Select arrangement backfill for the session, and create the job again in it.
    command: SET streaming_use_snapshot_backfill = false;
    runs_on: RisingWave
related:
  - id: snapshot-backfill-disabled-notice
    relation: similar
provenance: {origin: model-written, verified: true}
