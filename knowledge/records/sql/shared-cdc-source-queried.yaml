id: shared-cdc-source-queried
area: sql
severity: error
family: unsupported-operation
tags: [cdc, planner, source]
messages:
  - template: Should not create MATERIALIZED VIEW or SELECT directly on shared CDC source.
    sites:
      - path: src/frontend/src/planner/relation.rs
        line: 282
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    internal error: Should not create MATERIALIZED VIEW or SELECT directly on shared CDC source. HINT: create TABLE from the source instead.
meaning: >-
  A CDC source cannot be read like a table. It is the raw change feed of an upstream database, and its rows
  become usable through tables created from it.
trigger: A query, materialized view or sink has the CDC source itself in `FROM`.
situations:
  - Someone checks a new source with `SELECT *`, or a BI tool previews it.
solutions:
  - risk: read-only
    text: See whether a table for that data exists already.
    command: SHOW TABLES;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If the data has no table yet, create one from the source and query that. This starts a
      snapshot of the upstream table; for MySQL, put the database in place of the schema.
    command: >-
      CREATE TABLE <new_table> (<column_definitions>, PRIMARY KEY (<key_columns>)) FROM
      <source_name> TABLE '<upstream_schema>.<upstream_table>';
    runs_on: RisingWave
related:
  - {id: source-not-directly-queryable, relation: similar}
provenance: {origin: model-written, verified: true}
