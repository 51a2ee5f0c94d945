id: mysql-cdc-upstream-has-no-primary-key
area: cdc
severity: error
family: schema-mismatch
tags: [cdc, mysql]
messages:
  - template: "MySQL table doesn't define the primary key"
    sites:
      - path: src/connector/src/source/cdc/external/mysql.rs
        line: 195
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: failed to auto derive table schema: MySQL table doesn't define the primary key
meaning: >-
  Reading the MySQL table's columns turned up no key column. A table that does not exist gives the
  same message, since it has no columns at all.
trigger: >-
  `CREATE TABLE ... (*) FROM` a `mysql-cdc` source derives the schema.
situations:
  - The upstream table is a keyless log table or a view.
  - The table name is misspelt.
solutions:
  - risk: read-only
    text: Check that the table exists and what key it has.
    command: SHOW CREATE TABLE <upstream_database>.<upstream_table>;
    runs_on: the upstream MySQL
  - risk: changes-cluster
    text: >-
      If it has none, add a primary key. Declaring one only in RisingWave fails the later key
      comparison.
    command: ALTER TABLE <upstream_database>.<upstream_table> ADD PRIMARY KEY (<key_columns>);
    runs_on: the upstream MySQL
related:
  - {id: cdc-primary-key-mismatch, relation: similar}
provenance: {origin: model-written, verified: true}
