id: snapshot-backfill-disabled-notice
area: backfill
severity: warning
family: unsupported-operation
tags: [backfill, planner]
messages:
  - template: snapshot backfill disabled due to using shared source {source}
    sites:
      - path: src/frontend/src/optimizer/plan_node/mod.rs
        line: 592
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: snapshot backfill disabled due to temporal join
    sites:
      - path: src/frontend/src/optimizer/plan_node/mod.rs
        line: 585
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  NOTICE:  snapshot backfill disabled due to temporal join
meaning: >-
  The job is being planned without snapshot backfill. Nothing has failed: by default the tables of
  its own database get arrangement backfill instead, except a temporal join's lookup table, which
  needs none, and a shared source has a backfill of its own. These backfills share barriers with the
  database's other jobs and can slow them.
trigger: >-
  The query has a temporal join or reads a shared source while `streaming_use_snapshot_backfill` is
  on.
situations:
  - A view is built directly on a Kafka source with default settings.
solutions:
  - risk: changes-cluster
    text: For a large backfill, limit its rows per second per actor before you create it.
    command: SET backfill_rate_limit = 5000;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If a running backfill is delaying other jobs, throttle it in place.
    command: ALTER MATERIALIZED VIEW <view> SET backfill_rate_limit = 1000;
    runs_on: RisingWave
related:
  - id: ddl-slow-barrier-notice
    relation: similar
provenance: {origin: model-written, verified: true}
