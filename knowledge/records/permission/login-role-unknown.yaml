id: login-role-unknown
area: permission
severity: error
family: not-found
tags: [auth, session]
messages:
  - template: "Role {user} does not exist"
    generic: true
    sites:
      - path: src/frontend/src/session.rs
        line: 1777
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  psql: error: connection to server at "localhost", port 4566 failed: FATAL: Failed to start a new session: Catalog error: Role ubuntu does not exist
meaning: >-
  No account has the name that the client logged in with. Names are compared exactly, and `CREATE
  USER` folds unquoted ones to lower case. Inside a source's or sink's error, the account is usually
  missing on the external PostgreSQL server instead.
trigger: >-
  A connection starts with an unknown user name.
situations:
  - >-
    `psql` was run without `-U`, so it sent the operating system's user name.
  - >-
    The cluster was restarted in playground or in-memory mode and lost its users.
solutions:
  - risk: read-only
    text: >-
      Connect with an explicit user; a new cluster has `root` and the database `dev`.
    command: psql -h <frontend_host> -p 4566 -d dev -U root
    runs_on: shell
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: read-only
    text: >-
      List the accounts that can log in, and compare them with the user in the connector's options,
      capitals included.
    command: SELECT rolname FROM pg_roles WHERE rolcanlogin;
    runs_on: the connector's PostgreSQL
    when: {says: [connector error, sink error, cannot pass validation]}
  - risk: changes-cluster
    text: >-
      Look the account up in `rw_catalog.rw_users`, and add it with `CREATE USER` if it is missing.
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: changes-cluster
    text: >-
      Create the missing account on the external PostgreSQL server, with the password and grants
      that the connector needs, or give the connector one that exists.
    when: {says: [connector error, sink error, cannot pass validation]}
provenance: {origin: model-written, verified: true}
