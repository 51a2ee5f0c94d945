id: login-password-wrong
area: permission
severity: error
family: authentication
tags: [auth, session]
messages:
  - template: "Invalid password"
    generic: true
    sites:
      - path: src/utils/pgwire/src/error.rs
        line: 32
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  psql: error: connection to server at "risingwave", port 4566 failed: FATAL: Invalid password
meaning: >-
  The password was rejected. At a SQL login, the user and the database do exist in RisingWave.
  Inside a source's or sink's error, it is usually the external system that refused the connector's
  password.
trigger: >-
  For example, the password does not match the stored one or, under an `ldap` host rule, it is empty
  or the directory search finds no such user.
situations:
  - >-
    The password was changed, and a connection pool or `~/.pgpass` still has the old one.
  - >-
    Special characters in a connection URL were not percent-encoded.
solutions:
  - risk: read-only
    text: >-
      Try the password at the prompt, which rules out quoting and stale files.
    command: psql -h <frontend_host> -p 4566 -d <database> -U <user> -W
    runs_on: shell
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: read-only
    text: >-
      Log in to the external system with its own client and the connector's user and password. If
      that fails too, the connector's options or secret need the current password.
    when: {says: [connector error, sink error, cannot pass validation]}
  - risk: changes-cluster
    text: >-
      Have an administrator set a new password, and update the clients. For an LDAP login, check the
      directory entry and the rule's `ldapbasedn` and filter instead.
    command: ALTER USER <user> WITH PASSWORD '<new_password>';
    runs_on: RisingWave
    unless: {says: [connector error, sink error, cannot pass validation]}
related:
  - {id: login-not-permitted, relation: similar}
provenance: {origin: model-written, verified: true}
