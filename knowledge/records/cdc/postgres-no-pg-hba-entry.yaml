id: postgres-no-pg-hba-entry
area: cdc
severity: error
family: authentication
tags: [cdc, postgres, auth, tls]
messages:
  - template: 'FATAL: no pg_hba.conf entry for host "{host}", user "{user}"'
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
  - template: 'no pg_hba.conf entry for host "{host}", user "{user}", database "{database}", no encryption'
    third_party: PostgreSQL
  - template: 'no pg_hba.conf entry for host "{host}", user "{user}", database "{database}", SSL {state}'
    third_party: PostgreSQL
  - template: "no pg_hba.conf entry for replication connection from host \"{host}\", user \"{user}\""
    third_party: PostgreSQL
example: |
  source cannot pass validation: Internal error: FATAL: no pg_hba.conf entry for host "10.4.2.17", user "rw_cdc", database "shop", no encryption
meaning: >-
  Postgres has no access rule for this address, user and database. If the text ends in `no
  encryption` or `SSL off`, the server may simply insist on TLS.
trigger: >-
  A RisingWave node connects, and no line of `pg_hba.conf` matches its address, user, database and
  use of TLS.
situations:
  - >-
    Only one node's address is allowed, but CDC connects from several, such as meta and compute
    nodes.
  - RDS has `rds.force_ssl` on and the connector does not use TLS.
solutions:
  - risk: read-only
    text: Read the rules as a superuser.
    command: SELECT type, database, user_name, address, auth_method FROM pg_hba_file_rules;
    runs_on: the PostgreSQL server
  - risk: changes-cluster
    text: >-
      If no rule covers the nodes, add one to `pg_hba.conf` for the whole RisingWave subnet and
      reload.
    command: SELECT pg_reload_conf();
    runs_on: the PostgreSQL server
  - risk: changes-cluster
    text: >-
      If the server insists on TLS and a `CREATE` failed, repeat it with `ssl.mode = 'required'`.
    when: {role: [source]}
  - risk: changes-cluster
    text: >-
      If the server insists on TLS, create a `postgres` sink with `ssl_mode = 'required'`, or a JDBC
      sink with `sslmode=require` in its `jdbc.url`.
    when: {role: [sink]}
  - risk: destructive
    text: >-
      `ssl.mode` cannot be altered, so for a TLS-only server drop an existing CDC source and create
      it with `ssl.mode = 'required'`.
    loses: The dropped source's tables and what is built on them, until a new snapshot completes.
    when: {role: [source]}
references:
  - title: Setting up self-hosted PostgreSQL
    url: https://docs.risingwave.com/ingestion/sources/postgresql/self-hosted
provenance: {origin: model-written, verified: true}
