id: user-cannot-be-dropped
area: permission
severity: error
family: permission
tags: [privilege, auth]
messages:
  - template: drop default super user {user} is not allowed
    sites:
      - path: src/meta/src/controller/user.rs
        line: 175
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Cannot drop default super user {user_id}
    sites:
      - path: src/meta/src/manager/catalog/mod.rs
        line: 2410
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
  - template: current user cannot be dropped
    sites:
      - path: src/frontend/src/handler/drop_user.rs
        line: 41
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  QueryError: Permission denied: Cannot drop default super user 1
meaning: >-
  This user is protected from `DROP USER`. The names `root` and `postgres` are refused, and no
  session can remove the user that it is logged in as. Old releases print the user's id rather than
  its name.
trigger: The statement names one of those.
situations:
  - Someone hardening a cluster tries to get rid of the default accounts.
  - A clean-up script runs as one of the users on its list.
solutions:
  - risk: read-only
    text: >-
      See who the session is. To remove that user, an administrator must connect as someone else.
    command: SELECT current_user;
    runs_on: RisingWave
    unless: {says: [default super user]}
  - risk: changes-cluster
    text: Secure a built-in account with a password instead, and update the clients that use it.
    command: ALTER USER <user> WITH PASSWORD '<new_password>';
    runs_on: RisingWave
    when: {says: [default super user]}
related:
  - {id: drop-user-owns-objects, relation: similar}
provenance: {origin: model-written, verified: true}
