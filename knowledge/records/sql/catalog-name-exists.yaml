id: catalog-name-exists
area: sql
severity: error
family: conflict
tags: [catalog, ddl]
messages:
  - template: '{object_type} with name {name} exists{suffix}'
    sites:
      - path: src/frontend/src/catalog/mod.rs
        line: 118
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Catalog error
    2: materialized view with name daily_totals exists but under creation
meaning: >-
  The name is already taken. The holder may be a relation of another kind in the same schema. The
  ending `but under creation` means that the holder is a job which has not finished being created.
trigger: A `CREATE` or a rename asks for a name that the catalog already holds.
situations:
  - A deployment script runs a second time.
  - >-
    The client gave up on a long `CREATE MATERIALIZED VIEW` and retried while the first attempt was
    still backfilling.
solutions:
  - risk: read-only
    text: For a relation, see what holds the name, and whether its definition is the one you want.
    command: SELECT id, relation_type, definition FROM rw_relations WHERE name = '<name>';
    runs_on: RisingWave
  - risk: read-only
    text: Follow the progress of the job that holds the name, instead of retrying.
    command: SHOW JOBS;
    runs_on: RisingWave
    when: {says: [under creation]}
  - risk: changes-cluster
    text: >-
      Choose another name, or, on a `CREATE` that takes it, add `IF NOT EXISTS` to keep the existing
      object. That clause does not compare definitions.
provenance: {origin: model-written, verified: true}
