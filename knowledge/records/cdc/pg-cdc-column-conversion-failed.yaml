id: pg-cdc-column-conversion-failed
area: cdc
severity: warning
family: bad-data
tags: [cdc, postgres, data-type]
messages:
  - template: cannot convert between the Rust type `{rust_type}` and the Postgres type `{pg_type}`
    third_party: tokio-postgres
    sites:
      - path: src/connector/src/parser/postgres.rs
        line: 75
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector::parser::postgres: parse column failed column="status" error=error deserializing column 1: cannot convert between the Rust type `core::option::Option<alloc::string::String>` and the Postgres type `order_status`
meaning: >-
  RisingWave's Postgres client has no conversion between the two types named. In a CDC snapshot the
  row is kept with NULL in that column.
trigger: A column is read or written as a RisingWave type that does not fit its Postgres type.
situations:
  - The column has a custom Postgres type that this release cannot read.
  - The upstream column's type was altered after the table was created.
solutions:
  - risk: read-only
    text: Compare the column's type in RisingWave with its type in Postgres.
  - risk: read-only
    text: Count the column's NULLs in the CDC table, and compare with Postgres to size the damage.
    command: SELECT count(*) FROM <cdc_table> WHERE <column> IS NULL;
    runs_on: RisingWave
    when: {role: [source]}
  - risk: changes-cluster
    text: Create the sink with a cast in its query to the type that matches the target's column.
    when: {role: [sink]}
  - risk: destructive
    text: >-
      Correct the type or upgrade, then drop and recreate the CDC table; existing NULLs are not read
      again.
    loses: The table and the views on it until its new snapshot completes.
    when: {role: [source]}
known_bugs:
  - {issue: 16392}
related:
  - {id: cdc-snapshot-parse-column-failed, relation: causes}
provenance: {origin: model-written, verified: true}
