id: hba-no-matching-entry
area: permission
severity: error
family: authentication
tags: [auth, config]
messages:
  - template: no pg_hba.conf entry for host "{host}", user "{user}", database "{database}"
    sites:
      - path: src/frontend/src/session.rs
        line: 1694
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  psql: error: connection to server at "rw.internal", port 4566 failed: FATAL:  Failed to start a new session: Permission denied: no pg_hba.conf entry for host "[fd00::17]:50412", user "app", database "dev"
meaning: >-
  None of RisingWave's own host rules covers this login. It has no `pg_hba.conf` file: the rules are
  the `[[frontend.hba_config.entries]]` tables in the frontend's configuration. Inside a connector's
  error, the words usually come from the external server instead.
trigger: A login matches no entry on connection type, database, user and address.
situations:
  - The client comes over IPv6, and the default rule covers only `0.0.0.0/0`.
  - Custom entries replaced the defaults and leave this user out.
  - The entry uses a host name, `hostssl` or `hostnossl`, none of which matches in v3.0.3.
solutions:
  - risk: read-only
    text: Compare the entries with the address in the message, which can be a proxy's.
  - risk: interrupts
    text: >-
      Add an entry with `connection_type = "Host"`, the database, the user, the client's range in
      `addresses` and an `auth_method`, then restart the frontends.
related:
  - {id: postgres-no-pg-hba-entry, relation: similar}
  - {id: login-not-permitted, relation: similar}
provenance: {origin: model-written, verified: true}
