id: superuser-required
area: permission
severity: error
family: permission
tags: [privilege]
messages:
  - template: "must be superuser to execute ALTER SYSTEM command"
    sites:
      - path: src/frontend/src/handler/alter_system.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "only superusers can trigger adhoc backup"
    sites:
      - path: src/frontend/src/handler/backup.rs
        line: 29
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "only superusers can delete meta snapshots"
    sites:
      - path: src/frontend/src/handler/delete_meta_snapshot.rs
        line: 28
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "must be superuser to create superusers"
    sites:
      - path: src/frontend/src/handler/create_user.rs
        line: 69
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "must be superuser to alter superuser roles or change superuser attribute"
    sites:
      - path: src/frontend/src/handler/alter_user.rs
        line: 66
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "must be superuser to drop superusers"
    sites:
      - path: src/frontend/src/handler/drop_user.rs
        line: 52
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Permission denied: must be superuser to execute ALTER SYSTEM command
meaning: >-
  This command is reserved for superusers, and the session's user is not one.
trigger: >-
  An ordinary account changes a system parameter, runs a backup command, or manages a superuser.
situations:
  - >-
    An on-call engineer is connected with an application's or a read-only account.
solutions:
  - risk: read-only
    text: >-
      List the accounts that qualify.
    command: >-
      SELECT name FROM rw_catalog.rw_users WHERE is_super;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Ask a superuser to run the command, or reconnect with a superuser account that you are
      entitled to use.
related:
  - {id: user-attribute-missing, relation: similar}
  - {id: recover-needs-superuser, relation: similar}
provenance: {origin: model-written, verified: true}
