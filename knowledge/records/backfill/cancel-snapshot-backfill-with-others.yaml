id: cancel-snapshot-backfill-with-others
area: backfill
severity: error
family: conflict
tags: [backfill, ddl]
messages:
  - template: cannot cancel creating snapshot backfill streaming job with other jobs, the job will continue creating until created or recovery. Please cancel the snapshot backfilling job in a single DDL
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 1119
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_meta::stream::stream_manager: failed to run drop command error=cannot cancel creating snapshot backfill streaming job with other jobs, the job will continue creating until created or recovery. Please cancel the snapshot backfilling job in a single DDL
meaning: >-
  One command tried to stop several jobs, and one of them runs on barriers of its own, as a snapshot
  backfill does. Such a job can be stopped only by itself, so no actors were stopped. The objects
  may have left the catalog nonetheless.
trigger: >-
  A drop that covers more than one streaming job includes one that is checkpointed apart from its
  database.
situations:
  - >-
    A drop of several jobs overlaps with a snapshot backfill. This is rare, as such a drop is
    normally refused earlier.
solutions:
  - risk: read-only
    text: >-
      Confirm that the objects have left the catalog, and that no foreground `CREATE` is running,
      since a recovery would abort it.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      As a superuser, clear away the leftover actors. All streaming jobs restart from their last
      checkpoint.
    command: RECOVER;
    runs_on: RisingWave
    loses: >-
      Writes acknowledged since that checkpoint, and any foreground `CREATE`.
related:
  - id: cancel-snapshot-backfill-unsupported
    relation: similar
provenance: {origin: model-written, verified: true}
