id: not-object-owner
area: permission
severity: error
family: permission
tags: [privilege, ddl]
messages:
  - template: "Only the relation owner, the schema owner, and superuser can drop or alter a relation."
    sites:
      - path: src/frontend/src/handler/privilege.rs
        line: 132
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Only the owner, and superuser can drop or alter a schema or database."
    sites:
      - path: src/frontend/src/handler/privilege.rs
        line: 155
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'must be owner of table "{name}"'
    generic: true
    sites:
      - path: src/frontend/src/handler/create_index.rs
        line: 162
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'must be owner of index "{name}"'
    generic: true
    sites:
      - path: src/frontend/src/handler/drop_index.rs
        line: 49
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "must be owner of relation {name}"
    generic: true
    sites:
      - path: src/frontend/src/handler/comment.rs
        line: 55
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Permission denied: Only the relation owner, the schema owner, and superuser can drop or alter a relation.
meaning: >-
  The statement needs ownership, which even `GRANT ALL` does not give. A superuser passes too, as
  does the schema's owner where the message says so. Inside a connector's error, `must be owner of`
  usually comes from the external PostgreSQL server and is about the connector's user there.
trigger: >-
  A user without that standing tries to drop, alter, index or comment on an object.
situations:
  - >-
    An administrator created the object, and dbt or a migration tool now manages it under another
    account.
solutions:
  - risk: read-only
    text: Find the owner; `rw_schemas` and `rw_databases` have the same `owner` column.
    command: >-
      SELECT r.name, r.relation_type, u.name AS owner FROM rw_catalog.rw_relations r JOIN
      rw_catalog.rw_users u ON u.id = r.owner WHERE r.name = '<name>';
    runs_on: RisingWave
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: read-only
    text: Find the table's owner.
    command: SELECT schemaname, tableowner FROM pg_tables WHERE tablename = '<name>';
    runs_on: the connector's PostgreSQL
    when: {says: [connector error, sink error, cannot pass validation]}
  - risk: changes-cluster
    text: >-
      Run the statement as the owner, or have the object handed over with the `ALTER` command for
      its kind.
    command: ALTER TABLE <name> OWNER TO <new_owner>;
    runs_on: RisingWave
    unless: {says: [connector error, sink error, cannot pass validation]}
  - risk: changes-cluster
    text: >-
      If a CDC source was adding the table to its publication, have the table's owner do that
      instead. Otherwise make the connector's user a member of the owning role, which gives it all
      that role's rights.
    command: GRANT <owning_role> TO <connector_user>;
    runs_on: the connector's PostgreSQL
    when: {says: [connector error, sink error, cannot pass validation]}
related:
  - {id: object-privilege-missing, relation: similar}
provenance: {origin: model-written, verified: true}
