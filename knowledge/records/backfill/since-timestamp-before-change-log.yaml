id: since-timestamp-before-change-log
area: backfill
severity: error
family: not-found
tags: [sink, backfill, subscription]
messages:
  - template: 'since_timestamp is earlier than the retained changelog of upstream table {table_id}: requested epoch {epoch}, first retained checkpoint epoch {first_epoch}'
    sites:
      - path: src/meta/src/barrier/context/context_impl.rs
        line: 80
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
  - template: no table changelog found for upstream table {table_id} when resolving since_timestamp
    sites:
      - path: src/meta/src/barrier/context/context_impl.rs
        line: 66
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
  - template: empty table changelog found for upstream table {table_id} when resolving since_timestamp
    sites:
      - path: src/meta/src/barrier/context/context_impl.rs
        line: 72
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: since_timestamp is earlier than the retained changelog of upstream table 42: requested epoch 9876500000014336, first retained checkpoint epoch 9876543210987520
meaning: >-
  The sink cannot start from that time, because the upstream has no change log going back so far. It
  is normally a subscription that keeps such a log.
trigger: '`CREATE SINK` with `since_timestamp` looks for that moment in the upstream''s log.'
situations:
  - The table has no subscription, or it was created after the requested time.
  - The time is further back than the subscription's `retention`.
solutions:
  - risk: read-only
    text: See which subscriptions exist and what they retain.
    command: SELECT name, definition FROM rw_catalog.rw_subscriptions;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      To bring the destination up to date, omit both `since_timestamp` and `snapshot = 'false'`, so
      that the sink sends the current rows in full. Past deletes are not replayed.
  - risk: destructive
    text: >-
      If a gap is acceptable, choose a later `since_timestamp`, inside the retained window.
    loses: >-
      The changes between the time you wanted and the one you choose never reach the destination.
prevention:
  - Create a subscription on a table before you need to replay its changes.
related:
  - id: since-timestamp-too-recent
    relation: same-check
provenance: {origin: model-written, verified: true}
