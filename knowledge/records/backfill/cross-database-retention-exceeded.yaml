id: cross-database-retention-exceeded
area: backfill
severity: error
family: resource-limit
tags: [backfill, subscription]
messages:
  - template: stop consuming cross-database upstream because upstream retention or snapshot availability was exceeded
    sites:
      - path: src/stream/src/executor/backfill/snapshot_backfill/consume_upstream/stream.rs
        line: 177
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_stream::executor::backfill::snapshot_backfill::consume_upstream::stream: stop consuming cross-database upstream because upstream retention or snapshot availability was exceeded
meaning: >-
  A view or sink that reads from another database has stopped receiving that upstream's rows. The
  part of the upstream's log or snapshot that it needs is gone. The job does not fail, and barriers
  pass, but its data goes stale or, if it was still reading the snapshot, its creation stalls.
trigger: The job asks for an epoch that the upstream no longer retains.
situations:
  - >-
    The downstream database was paused, down or slow for longer than the upstream subscription's
    `retention`.
solutions:
  - risk: read-only
    text: The `error` field gives the upstream table id. Find the objects that depend on it.
    command: >-
      SELECT objid FROM rw_catalog.rw_depend WHERE refobjid = <upstream_table_id>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      In the upstream database, see how long its subscriptions keep changes.
    command: >-
      SELECT name, retention_seconds FROM rw_catalog.rw_subscriptions;
    runs_on: RisingWave
    since: v3.0.0
  - risk: read-only
    text: >-
      In the upstream database, see how long its subscriptions keep changes.
    command: SELECT name, definition FROM rw_catalog.rw_subscriptions;
    runs_on: RisingWave
    before: v3.0.0
  - risk: changes-cluster
    text: >-
      In the upstream database, raise the subscription's retention above its present value. This
      does not bring back what has expired.
    command: >-
      ALTER SUBSCRIPTION <subscription> SET retention = '<more_seconds> seconds';
    runs_on: RisingWave
    since: v3.0.0
  - risk: destructive
    text: Drop the stalled view or sink, or cancel it if it is unfinished, and create it again.
    loses: >-
      Its contents and dependants until rebuilt. A sink never sees the individual changes in the
      gap.
references:
  - title: Workload isolation and interaction
    url: https://docs.risingwave.com/operate/workload-isolation-interaction
provenance: {origin: model-written, verified: true}
