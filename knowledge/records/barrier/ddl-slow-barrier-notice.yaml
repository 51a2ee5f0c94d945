id: ddl-slow-barrier-notice
area: barrier
severity: warning
family: timeout
tags: [barrier, ddl]
messages:
  - template: '{operation} has taken more than {seconds} secs, likely due to high barrier latency.'
    sites:
      - path: src/frontend/src/handler/util.rs
        line: 396
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/handler/util.rs
        line: 403
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: '{operation} has taken more than {seconds} secs, barrier latency might be high. Please check barrier latency metrics to confirm.'
    sites:
      - path: src/frontend/src/handler/util.rs
        line: 408
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  NOTICE:  DROP TABLE has taken more than 30 secs, likely due to high barrier latency.
meaning: >-
  The statement is still running, not failed. Most streaming DDL waits for a barrier, and barriers
  can queue behind the data in the database's slowest job. The notice comes from a timer alone, so
  for a `CREATE` it may just be a long backfill.
trigger: >-
  A statement that creates, drops, cancels or retunes a streaming job outlasts
  `slow_ddl_notification_secs` (30 by default).
situations:
  - A join that multiplies rows, a slow sink or a heavy backfill is causing back pressure.
solutions:
  - risk: read-only
    text: See how long recent barriers took, in `durationSec`.
    command: >-
      SELECT timestamp, info FROM rw_catalog.rw_event_logs WHERE event_type = 'BARRIER_COMPLETE'
      ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
  - risk: read-only
    text: For a `CREATE`, run `SHOW JOBS` twice to tell slow from stuck.
  - risk: destructive
    text: >-
      To push a waiting `DROP` or `CANCEL JOBS` through, have a superuser run this in another
      session. All jobs restart from their last checkpoint.
    command: RECOVER;
    runs_on: RisingWave
    loses: >-
      Any foreground `CREATE` that is still backfilling, and acknowledged writes not yet
      checkpointed.
related:
  - id: high-barrier-latency-logged
    relation: similar
references:
  - title: Barrier monitoring
    url: https://docs.risingwave.com/performance/metrics#barrier-monitoring
provenance: {origin: model-written, verified: true}
