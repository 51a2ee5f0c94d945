id: snapshot-backfill-while-paused
area: backfill
severity: error
family: conflict
tags: [backfill, ddl, barrier]
messages:
  - template: cannot create streaming job with snapshot backfill when paused
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 1216
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: cannot create streaming job with snapshot backfill when paused
meaning: >-
  The cluster is paused, and a job that uses snapshot backfill cannot be started in that state. This
  is the default backfill from v2.8.0, so an ordinary `CREATE` can meet it.
trigger: >-
  A materialized view or sink that is planned with snapshot backfill is created during a pause.
situations:
  - >-
    `risectl meta pause` was run, or the cluster booted with `pause_on_next_bootstrap`, and nobody
    resumed it.
solutions:
  - risk: read-only
    text: >-
      Make sure that the reason for the pause is dealt with, since resuming restarts ingestion
      everywhere.
  - risk: changes-cluster
    text: Resume, and repeat the statement.
    command: risectl meta resume
    runs_on: shell
provenance: {origin: model-written, verified: true}
