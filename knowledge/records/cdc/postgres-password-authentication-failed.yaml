id: postgres-password-authentication-failed
area: cdc
severity: error
family: authentication
tags: [cdc, postgres, auth]
messages:
  - template: "password authentication failed for user \"{user}\""
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 81
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/connector_common/postgres.rs
        line: 567
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: Internal error: FATAL: password authentication failed for user "rw_cdc"
meaning: >-
  A login was refused, usually by a Postgres server that RisingWave connects to. Postgres answers
  the same way for a wrong password, an expired one and a role that does not exist. RisingWave's own
  frontend can use these words too, when a user's stored credentials do not suit the matching HBA
  rule.
trigger: >-
  A CDC source, sink, `postgres_query` call or the meta store connection signs in to Postgres, or a
  client signs in to RisingWave.
situations:
  - The password was rotated, and a running source met that at its next reconnect.
  - A pooler needs a suffix on the user name, or the host is another environment's.
solutions:
  - risk: read-only
    text: >-
      For a Postgres server, try the same values from RisingWave's network. Its log usually says
      more.
    command: psql -h <postgres_host> -U <user> -d <postgres_database>
    runs_on: shell
  - risk: changes-cluster
    text: Retry a failed statement or login with the right credentials.
  - risk: changes-cluster
    text: >-
      If the password has changed, give a shared `postgres-cdc` source the new one; a table with its
      own connector takes `ALTER TABLE`.
    command: ALTER SOURCE <source_name> CONNECTOR WITH (password = '<new_password>');
    runs_on: RisingWave
    when: {role: [source]}
    since: v3.0.0
  - risk: changes-cluster
    text: >-
      If the password has changed, give a JDBC sink the new one, in `jdbc.url` if it is written
      there. A `postgres` sink cannot be altered: set the role's password in Postgres to the one
      that the sink has.
    command: ALTER SINK <sink_name> CONNECTOR WITH (password = '<new_password>');
    runs_on: RisingWave
    when: {role: [sink]}
    since: v2.7.3
  - risk: changes-cluster
    text: >-
      If the password has changed, set the role's password in Postgres to the one that the source
      has. Later releases can alter it in place.
    when: {role: [source]}
    before: v3.0.0
  - risk: changes-cluster
    text: >-
      If the password has changed, set the role's password in Postgres to the one that the sink has.
      Later releases can alter a JDBC sink's in place.
    when: {role: [sink]}
    before: v2.7.3
  - risk: interrupts
    text: >-
      If this is the meta store's role, correct the meta node's credentials for it and restart that
      node.
    when: {node: [meta]}
    unless: {role: [source, sink]}
related:
  - {id: postgres-no-pg-hba-entry, relation: similar}
  - {id: mysql-access-denied, relation: similar}
provenance: {origin: model-written, verified: true}
