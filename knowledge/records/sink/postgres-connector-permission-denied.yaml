id: postgres-connector-permission-denied
area: sink
severity: error
family: permission
tags: [sink, cdc, postgres, jdbc, privilege]
messages:
  - template: 'db error: ERROR: permission denied for table {table}'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'db error: ERROR: permission denied for schema {schema}'
    third_party: PostgreSQL
    generic: true
  - template: 'was aborted: ERROR: permission denied for table {table} Call getNextException'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: permission denied for table {table}'
    third_party: PostgreSQL
  - template: 'was aborted: ERROR: permission denied for schema {schema}'
    third_party: PostgreSQL
example: |
  Executor error: Sink error: Postgres error: db error: ERROR: permission denied for table payments
meaning: >-
  Your PostgreSQL refused the connector's user access to a table or schema. This is about grants
  there, and RisingWave's own privileges play no part.
trigger: A grant was never made or was revoked, or the table was recreated without it.
solutions:
  - risk: read-only
    text: As the owner or a superuser, see who may do what on the table.
    command: >-
      SELECT table_schema, grantee, privilege_type FROM information_schema.table_privileges WHERE
      table_name = '<table>';
    runs_on: the connector's PostgreSQL
    unless: {says: [denied for schema]}
  - risk: changes-cluster
    text: Let the connector's user into the schema.
    command: GRANT USAGE ON SCHEMA <schema> TO <connector_user>;
    runs_on: the connector's PostgreSQL
    when: {says: [denied for schema]}
  - risk: changes-cluster
    text: >-
      Grant the writes, and `SELECT`, which upserts and deletes need too. The next retry then
      passes.
    command: GRANT SELECT, INSERT, UPDATE, DELETE ON <table> TO <connector_user>;
    runs_on: the target PostgreSQL
    when: {role: [sink]}
    unless: {says: [denied for schema]}
  - risk: changes-cluster
    text: Let the user read the table, for its snapshot.
    command: GRANT SELECT ON <table> TO <connector_user>;
    runs_on: the upstream PostgreSQL
    when: {role: [source]}
    unless: {says: [denied for schema]}
related:
  - {id: mysql-sink-command-denied, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15, also through its JDBC driver; the table grant let an upsert pass. Not
    run through RisingWave.
