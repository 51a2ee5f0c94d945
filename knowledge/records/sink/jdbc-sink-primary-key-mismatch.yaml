id: jdbc-sink-primary-key-mismatch
area: sink
severity: error
family: schema-mismatch
tags: [sink, jdbc]
messages:
  - template: JDBC table has no primary key or the primary key doesn't match the 'primary_key' option in the WITH clause
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSinkFactory.java
        line: 132
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: JDBC table has no primary key, consider making the sink append-only or defining primary key on the JDBC table
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSinkFactory.java
        line: 104
        commit: c02ae2c68ba0b6fc4e1313f5e816e7defe1d0087
        release: v0.18.0
example: |
  sink cannot pass validation: INVALID_ARGUMENT: JDBC table has no primary key or the primary key doesn't match the 'primary_key' option in the WITH clause
meaning: >-
  An upsert JDBC sink needs the target table's primary key to be exactly the columns in
  `primary_key`. Order is free, but case counts, and a unique index is not accepted in its place.
  The older wording, up to v1.0, only means that the target has no key: those releases refuse
  `primary_key` on this sink.
trigger: Validation of `CREATE SINK` with `connector = 'jdbc'` and `type = 'upsert'`.
situations:
  - The target is keyed by an auto-increment id, and the sink by a business key.
  - Without `schema.name`, keys of same-named tables in other PostgreSQL schemas are mixed in.
solutions:
  - risk: read-only
    text: >-
      Read the target's key, with `\d` in psql or `SHOW CREATE TABLE` in MySQL. From v1.1, copy it
      into `primary_key`; on PostgreSQL set `schema.name` too, if your release has it.
  - risk: changes-cluster
    text: If the table has no primary key, add one.
    command: ALTER TABLE <target_table> ADD PRIMARY KEY (<key_columns>);
    runs_on: the target database
related:
  - {id: postgres-sink-primary-key-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
