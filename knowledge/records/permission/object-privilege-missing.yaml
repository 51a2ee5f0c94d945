id: object-privilege-missing
area: permission
severity: error
family: permission
tags: [privilege]
messages:
  - template: 'permission denied for {object_type} "{name}": {privilege}'
    sites:
      - path: src/frontend/src/handler/privilege.rs
        line: 58
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Permission denied: permission denied for schema "analytics": "CREATE"
meaning: >-
  The session's user lacks one privilege on one object, and the message names both. Owners and
  superusers pass without a grant. Only the first missing privilege is reported.
trigger: >-
  A statement reads, writes or creates something that the user has no grant for.
situations:
  - >-
    The user has no `CREATE` on the schema that it creates objects in, or no `USAGE` on a secret or
    connection that it refers to.
  - >-
    The object was dropped and recreated, which discards its grants.
  - >-
    It was created after `GRANT ... ON ALL TABLES`, which covers only existing tables, and not
    materialized views.
solutions:
  - risk: read-only
    text: See the relation's owner and current grants.
    command: >-
      SELECT name, relation_type, owner, acl FROM rw_catalog.rw_relations WHERE name = '<name>';
    runs_on: RisingWave
    unless:
      says: [denied for schema, denied for database, denied for function, denied for secret, denied for connection]
  - risk: read-only
    text: See the schema's owner and current grants.
    command: SELECT name, owner, acl FROM rw_catalog.rw_schemas WHERE name = '<name>';
    runs_on: RisingWave
    when: {says: [denied for schema]}
  - risk: changes-cluster
    text: >-
      As the owner or a superuser, grant the privilege that ends the message, naming the kind of
      object: `SCHEMA`, `TABLE`, `MATERIALIZED VIEW`, `SOURCE` and so on.
    command: GRANT <missing_privilege> ON <object_kind> <name> TO <user>;
    runs_on: RisingWave
prevention:
  - >-
    Use `ALTER DEFAULT PRIVILEGES` so that future objects get their grants when they are created.
references:
  - title: "Access control"
    url: https://docs.risingwave.com/operate/access-control
provenance: {origin: model-written, verified: true}
