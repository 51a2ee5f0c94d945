id: subscription-changes-recycled
area: batch
severity: error
family: not-found
tags: [subscription]
messages:
  - template: >-
      No data found for rw_timestamp {timestamp}, data may have been recycled, please recreate
      cursor
    sites:
      - path: src/frontend/src/session/cursor_manager.rs
        line: 721
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Catalog error
    2: No data found for rw_timestamp 1772359200417, data may have been recycled, please recreate cursor
meaning: >-
  The next batch of changes that this cursor expected is no longer in the table's change log. The
  cursor stops rather than skip it, and cannot be used again.
trigger: '`FETCH` moves on to a timestamp that has been cleaned up since the previous one was read.'
situations:
  - The consumer reads more slowly than changes arrive, and fell behind the retention.
  - The cursor began at the very edge of the retention with `SINCE begin()`.
solutions:
  - risk: read-only
    text: Compare the age of the timestamp, in Unix milliseconds, with the retention.
    command: SELECT name, retention_seconds FROM rw_catalog.rw_subscriptions;
    runs_on: RisingWave
    since: v3.0.0
  - risk: read-only
    text: Compare the age of the timestamp, in Unix milliseconds, with the retention.
    command: SELECT name, definition FROM rw_catalog.rw_subscriptions;
    runs_on: RisingWave
    before: v3.0.0
  - risk: changes-cluster
    text: >-
      For more slack, move the consumer to a subscription that keeps changes longer. It does not
      bring back expired ones.
    command: >-
      CREATE SUBSCRIPTION <new_name> FROM <table> WITH (retention = '<more_seconds> seconds');
    runs_on: RisingWave
  - risk: destructive
    text: Resynchronise with a snapshot, and fetch many rows at a time from then on.
    command: DECLARE <cursor> SUBSCRIPTION CURSOR FOR <subscription> FULL;
    runs_on: RisingWave
    loses: Changes from before the snapshot are skipped, even those that are still in the log.
related:
  - {id: subscription-cursor-invalid, relation: causes}
provenance: {origin: model-written, verified: true}
