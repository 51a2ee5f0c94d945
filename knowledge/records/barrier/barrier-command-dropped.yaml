id: barrier-command-dropped
area: barrier
severity: error
family: recovery
tags: [barrier, recovery, meta]
symptom: true
messages:
  - template: failed to collect barrier
    generic: true
    sites:
      - path: src/meta/src/barrier/schedule.rs
        line: 290
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: failed to inject barrier
    generic: true
    sites:
      - path: src/meta/src/barrier/schedule.rs
        line: 282
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Scheduled barrier abort.
    generic: true
    sites:
      - path: src/meta/src/barrier/schedule.rs
        line: 313
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
  - template: 'failed to finish command'
    sites:
      - path: src/meta/src/barrier/schedule.rs
        line: 295
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
  - template: 'failed to finish command: {error}'
    sites:
      - path: src/meta/src/barrier/schedule.rs
        line: 285
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
  - template: 'failed to finish command: channel closed'
    third_party: Tokio
    sites:
      - path: src/meta/src/barrier/schedule.rs
        line: 285
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to collect barrier
meaning: >-
  A barrier did not make its way through the streaming jobs. `inject` means that it could not be
  sent out, `collect` that not every actor confirmed it. With no cause after it, the statement that
  waited for the barrier was simply discarded, as can happen when a recovery begins.
trigger: An actor or node fails, or the meta node stops, while a barrier is queued or in flight.
situations:
  - '`FLUSH` or DDL overlapped with a failure in an unrelated job.'
  - >-
    `failed to finish command`, from older releases: the wait for the rest of the statement, such as
    its backfill, was abandoned.
solutions:
  - risk: read-only
    text: Find the failure that has the same timestamp.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%FAIL%' OR event_type = 'GLOBAL_RECOVERY_START' ORDER BY timestamp DESC LIMIT 10;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Before you repeat the statement, check whether it took effect. The catalog may have changed
      although the barrier failed, and rows written since the last checkpoint can be gone.
related:
  - id: database-reset
    relation: similar
provenance: {origin: model-written, verified: true}
