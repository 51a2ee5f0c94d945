id: since-timestamp-too-recent
area: backfill
severity: error
family: invalid-statement
tags: [sink, backfill, checkpoint]
messages:
  - template: 'since_timestamp is not before the committed epoch of upstream table {table_id}: requested epoch {epoch}, committed epoch {committed_epoch}'
    sites:
      - path: src/meta/src/barrier/context/context_impl.rs
        line: 89
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
  - template: 'since_timestamp is too new for upstream table {table_id}: requested epoch {epoch}, resolved snapshot epoch {snapshot_epoch}, latest changelog epoch {latest_epoch}'
    sites:
      - path: src/meta/src/barrier/context/context_impl.rs
        line: 134
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
  - template: 'since_timestamp is later than the latest changelog of upstream table {table_id}: requested epoch {epoch}, latest changelog epoch {latest_epoch}'
    sites:
      - path: src/meta/src/barrier/context/context_impl.rs
        line: 122
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: since_timestamp is not before the committed epoch of upstream table 42: requested epoch 9876600000020480, committed epoch 9876543210987520
meaning: >-
  The sink's start time is too close to the present, or in the future. It is rounded up to a
  checkpoint, and at least one later checkpoint must already be committed.
trigger: '`since_timestamp` falls in or after the upstream''s newest checkpoint.'
situations:
  - A script passes the current time.
  - A local time was written with `Z`, or checkpoints are lagging.
solutions:
  - risk: read-only
    text: Check the zone offset in the value against the cluster's clock.
    command: SELECT now();
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Send the same statement again once that time has passed and a few more checkpoints have been
      committed.
provenance: {origin: model-written, verified: true}
