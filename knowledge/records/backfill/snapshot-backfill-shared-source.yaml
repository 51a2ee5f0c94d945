id: snapshot-backfill-shared-source
area: backfill
severity: error
family: unsupported-operation
tags: [backfill, source, planner]
messages:
  - template: Snapshot backfill with shared source backfill is not supported
    sites:
      - path: src/frontend/src/stream_fragmenter/mod.rs
        line: 185
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: Snapshot backfill with shared source backfill is not supported
meaning: >-
  One job cannot backfill a table by snapshot and a shared source at the same time. v3.0.3 normally
  sees this coming and falls back to arrangement backfill with a notice.
trigger: The finished plan contains both a snapshot backfill scan and a shared-source scan.
situations:
  - >-
    A view joins a Kafka source with a table while `streaming_use_snapshot_backfill` is on, in a
    release without that fallback.
solutions:
  - risk: changes-cluster
    text: >-
      Switch snapshot backfill off for this session, and send the `CREATE` again in it. The source
      can stay as it is.
    command: SET streaming_use_snapshot_backfill = false;
    runs_on: RisingWave
related:
  - id: snapshot-backfill-disabled-notice
    relation: similar
provenance: {origin: model-written, verified: true}
