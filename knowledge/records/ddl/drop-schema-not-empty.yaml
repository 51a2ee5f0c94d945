id: drop-schema-not-empty
area: ddl
severity: error
family: conflict
tags: [ddl, catalog]
messages:
  - template: "schema is not empty"
    sites:
      - path: src/meta/src/controller/utils.rs
        line: 973
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Permission denied: PermissionDenied: schema is not empty
meaning: >-
  The schema still holds objects, so it was kept. Functions, secrets, connections and jobs under
  creation count as well as tables and views.
trigger: >-
  `DROP SCHEMA` without `CASCADE`.
situations:
  - >-
    The tables were removed but a source, function or secret was overlooked.
solutions:
  - risk: read-only
    text: List the schema's relations, and check `SHOW JOBS` and `SHOW SECRETS FROM <schema>`.
    command: >-
      SELECT r.name, r.relation_type FROM rw_catalog.rw_relations r JOIN rw_catalog.rw_schemas s ON
      s.id = r.schema_id WHERE s.name = '<schema>';
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Move out the tables and views that you want to keep, with `ALTER ... SET SCHEMA`.
  - risk: destructive
    text: >-
      Remove the schema with the rest. Drop any Iceberg-engine tables and cancel unfinished jobs
      first, or this is refused.
    command: >-
      DROP SCHEMA <schema> CASCADE;
    runs_on: RisingWave
    loses: >-
      All objects in the schema, and objects elsewhere that depend on them.
related:
  - {id: drop-blocked-by-dependants, relation: similar}
provenance: {origin: model-written, verified: true}
