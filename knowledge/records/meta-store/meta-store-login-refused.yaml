id: meta-store-login-refused
area: meta-store
severity: critical
family: authentication
tags: [meta-store, startup, auth]
messages:
  - template: 'error returned from database: password authentication failed for user {user}'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/meta/src/controller/mod.rs
        line: 128
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'error returned from database: no pg_hba.conf entry for host {host}'
    third_party: PostgreSQL
    generic: true
  - template: 'error returned from database: 1045 (28000): Access denied for user {user}'
    third_party: MySQL
    generic: true
example: |
  thread 'rw-main' panicked at src/meta/node/src/lib.rs:598:10: Connection Error: error returned from database: password authentication failed for user "rw_meta"
meaning: >-
  A database server turned down RisingWave's login. In an error from the meta node it is usually the
  meta store, at start-up or whenever the pool reconnects, and the cluster cannot work without it.
  It can also be an external database that a connector logs in to.
trigger: >-
  A new connection is opened with credentials, or from a host, that the server does not accept.
situations:
  - The password was rotated but the deployment's secret was not.
  - The meta store's password contains URL-special characters that were not percent-encoded.
  - The server demands TLS or does not list the pod's network.
solutions:
  - risk: read-only
    text: >-
      Log in with `psql` or `mysql` from RisingWave's network, using the same credentials:
      `RW_SQL_USERNAME` and `RW_SQL_PASSWORD` (with `--backend sql`, those in the endpoint's URL),
      or the connector's options.
  - risk: changes-cluster
    text: >-
      For a connector, correct its credentials or the server's access rules, and repeat the
      statement.
  - risk: interrupts
    text: >-
      For the meta store, correct the user and password, percent-encoding special characters, and
      restart meta (if it was still up, foreground `CREATE`s are aborted). With `--backend
      postgres`, `RW_SQL_URL_PARAMS` set to `sslmode=require` turns on TLS.
    unless: {says: [Connector error, Sink error, risingwave_connector, failed to validate sink]}
known_bugs:
  - issue: 20892
provenance: {origin: model-written, verified: true}
