id: pg-cdc-all-tables-publication-needs-superuser
area: cdc
severity: error
family: permission
tags: [cdc, postgres, privilege]
messages:
  - template: "must be superuser to create FOR ALL TABLES publication"
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR core.DbzCdcEngineRunner - engine#1003 terminated with error. io.debezium.jdbc.JdbcConnectionException: ERROR: must be superuser to create FOR ALL TABLES publication
meaning: >-
  The connector tried to publish every table, which Postgres reserves for superusers. `postgres-cdc`
  in v3.0.3 does not do this by default.
trigger: Debezium creates a missing publication in `all_tables` mode.
situations:
  - A very old release is used with a plain replication user.
solutions:
  - risk: changes-cluster
    text: >-
      Have a superuser create the publication in advance, under the name that the connector expects.
      Postgres then refuses updates and deletes on any table without a primary key or replica
      identity.
    command: CREATE PUBLICATION <publication> FOR ALL TABLES;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: For `postgres-cdc`, upgrade RisingWave so that only the ingested tables are published.
known_bugs:
  - {issue: 8471}
related:
  - {id: pg-cdc-user-lacks-create, relation: similar}
  - {id: pg-cdc-no-replica-identity, relation: similar}
provenance: {origin: model-written, verified: true}
