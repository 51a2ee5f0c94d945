id: add-column-restricted
area: ddl
severity: error
family: unsupported-operation
tags: [ddl, schema-change]
messages:
  - template: "alter table add NOT NULL columns must have default value"
    sites:
      - path: src/frontend/src/handler/alter_table_column.rs
        line: 204
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "alter table add generated columns is not supported"
    sites:
      - path: src/frontend/src/handler/alter_table_column.rs
        line: 190
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Invalid input syntax: alter table add NOT NULL columns must have default value
meaning: >-
  This kind of column cannot be added to an existing table. The check applies to empty tables as
  well.
trigger: >-
  `ADD COLUMN` has `NOT NULL` without `DEFAULT`, or a generating expression.
situations:
  - >-
    A migration written for PostgreSQL is applied unchanged.
solutions:
  - risk: changes-cluster
    text: >-
      Add the column as nullable, or give it a default.
    command: >-
      ALTER TABLE <table> ADD COLUMN <new_column> <column_type> NOT NULL DEFAULT <default_value>;
    runs_on: RisingWave
    unless: {says: [add generated columns]}
  - risk: changes-cluster
    text: Compute the derived value in a view or materialized view on the table.
    when: {says: [add generated columns]}
related:
  - {id: column-constraint-unsupported, relation: similar}
provenance: {origin: model-written, verified: true}
