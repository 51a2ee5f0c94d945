id: recover-needs-superuser
area: barrier
severity: error
family: permission
tags: [recovery, privilege]
messages:
  - template: only superusers can trigger adhoc recovery
    sites:
      - path: src/frontend/src/handler/recover.rs
        line: 26
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    Permission denied: only superusers can trigger adhoc recovery
meaning: >-
  `RECOVER` was refused because your user is not a superuser. It restarts the streaming jobs of
  every database.
trigger: An ordinary user runs `RECOVER`.
situations:
  - The user followed the hint in a slow-DDL notice.
solutions:
  - risk: read-only
    text: Find an account that may do it.
    command: SELECT name FROM rw_catalog.rw_users WHERE is_super;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Have a superuser run `RECOVER`, preferably when `SHOW JOBS` lists no foreground job.
    loses: Uncheckpointed writes, and the backfill of a foreground `CREATE` that it aborts.
related:
  - id: ddl-slow-barrier-notice
    relation: follows-from
provenance: {origin: model-written, verified: true}
