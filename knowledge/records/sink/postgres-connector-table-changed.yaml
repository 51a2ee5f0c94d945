id: postgres-connector-table-changed
area: sink
severity: error
family: schema-mismatch
tags: [sink, cdc, postgres, jdbc, schema-change]
messages:
  - template: 'db error: ERROR: relation "{relation_name}" does not exist'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'db error: ERROR: column "{column}" of relation "{table}" does not exist'
    third_party: PostgreSQL
    generic: true
  - template: 'was aborted: ERROR: relation "{relation_name}" does not exist'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: column "{column}" of relation "{table}" does not exist'
    third_party: PostgreSQL
example: |
  Executor error: Sink error: Postgres error: db error: ERROR: column "note" of relation "orders" does not exist
meaning: >-
  Your PostgreSQL has no table or column of the name that RisingWave used. A connector keeps the
  names that it was created with.
trigger: The table or column was dropped or renamed there, or the name was wrong from the start.
solutions:
  - risk: read-only
    text: In the connector's database, see what exists now.
    command: >-
      SELECT table_schema, table_name, column_name FROM information_schema.columns WHERE table_name
      ILIKE '<bare_table_name>';
    runs_on: the connector's PostgreSQL
  - risk: changes-cluster
    text: >-
      If a migration renamed or removed it, put the old name back, and a running connector resumes
      at its next retry.
  - risk: destructive
    text: To follow a change that has to stay, drop the sink and create it for the new shape.
    loses: Rows that the old sink had yet to write to PostgreSQL.
    when: {role: [sink]}
related:
  - {id: postgres-sink-columns-mismatch, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15, also through its JDBC driver; no step was tried. Not run through
    RisingWave.
