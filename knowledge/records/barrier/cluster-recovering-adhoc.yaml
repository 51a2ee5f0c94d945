id: cluster-recovering-adhoc
area: barrier
severity: error
family: recovery
tags: [recovery, meta]
messages:
  - template: The cluster is recovering-adhoc
    sites:
      - path: src/meta/src/barrier/manager.rs
        line: 173
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: The cluster is recovering-adhoc
meaning: >-
  Someone asked for a recovery, and it has not finished. Statements that create or replace streaming
  jobs are turned away meanwhile.
trigger: >-
  Such a statement is sent while a superuser's `RECOVER` is in progress.
situations:
  - >-
    A colleague ran `RECOVER` to push through a `DROP` or a configuration change that was stuck
    behind slow barriers.
solutions:
  - risk: read-only
    text: Retry when the `RECOVER` statement has returned, or when this says `RUNNING`.
    command: SELECT rw_recovery_status();
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If the recovery does not end, look for `GLOBAL_RECOVERY_FAILURE` rows in `rw_event_logs`.
prevention:
  - Announce `RECOVER` before running it, as it interrupts every database.
provenance: {origin: model-written, verified: true}
