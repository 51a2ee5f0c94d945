id: scan-snapshot-epoch-not-set
area: backfill
severity: critical
family: broken-invariant
tags: [backfill, recovery, sink]
messages:
  - template: snapshot epoch not set for {node}
    sites:
      - path: src/stream/src/from_proto/stream_scan.rs
        line: 192
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=260 error=snapshot epoch not set for StreamScanNode { table_id: 73, stream_scan_type: CrossDbSnapshotBackfill }
meaning: >-
  A job that reads from another database has no starting epoch in its stored plan. The scan cannot
  be built without one, so the actor fails in every recovery.
trigger: A compute node builds a cross-database scan from the fragments in the meta store.
situations:
  - >-
    A `CREATE SINK ... INTO` a table reads across databases, on a release that did not save the
    epoch for such sinks.
solutions:
  - risk: read-only
    text: Take `table_id` from the message and find the sink that reads that table.
    command: SELECT id, name, definition FROM rw_catalog.rw_sinks;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Drop the sink that reads across databases. Then put a local materialized view over the remote
      table, and sink from that view.
    loses: >-
      The flow into the target table until the new sink has backfilled; a target without a primary
      key can get duplicates.
known_bugs:
  - issue: 23379
provenance: {origin: model-written, verified: true}
