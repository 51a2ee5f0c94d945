id: login-not-permitted
area: permission
severity: error
family: permission
tags: [auth, privilege, session]
messages:
  - template: "User does not have CONNECT privilege."
    sites:
      - path: src/frontend/src/session.rs
        line: 1671
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "User {user} is not allowed to login"
    sites:
      - path: src/frontend/src/session.rs
        line: 1667
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  psql: error: connection to server at "risingwave", port 4566 failed: FATAL: Failed to start a new session: Permission denied: User does not have CONNECT privilege.
meaning: >-
  The account exists but may not open a session here. It needs both the `LOGIN` attribute and,
  unless it is a superuser or owns the database, `CONNECT` on that database. The password has not
  been checked yet.
trigger: >-
  A client connects as such a user.
situations:
  - >-
    `CREATE USER` ran in another database, and `CONNECT` on this one was not granted.
  - >-
    The account was disabled with `NOLOGIN`.
solutions:
  - risk: read-only
    text: From another account, see who may connect to each database.
    command: SELECT name, acl FROM rw_catalog.rw_databases;
    runs_on: RisingWave
    unless: {says: [not allowed to login]}
  - risk: read-only
    text: >-
      From another account, confirm that the login is switched off, and find out whether that was on
      purpose.
    command: SELECT name, can_login FROM rw_catalog.rw_users WHERE name = '<user>';
    runs_on: RisingWave
    when: {says: [not allowed to login]}
  - risk: changes-cluster
    text: If the user should have access, grant it.
    command: >-
      GRANT CONNECT ON DATABASE <database> TO <user>;
    runs_on: RisingWave
    unless: {says: [not allowed to login]}
  - risk: changes-cluster
    text: If the user should have access, switch the login back on.
    command: ALTER USER <user> LOGIN;
    runs_on: RisingWave
    when: {says: [not allowed to login]}
related:
  - {id: login-role-unknown, relation: similar}
provenance: {origin: model-written, verified: true}
