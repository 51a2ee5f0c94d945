id: drop-user-owns-objects
area: permission
severity: error
family: conflict
tags: [privilege, ddl]
messages:
  - template: "drop user {user} is not allowed, because it owns {count} objects"
    sites:
      - path: src/meta/src/controller/user.rs
        line: 187
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "User {user} cannot be dropped because some objects depend on it"
    sites:
      - path: src/meta/src/manager/catalog/mod.rs
        line: 3501
        commit: 5e6e2ca106f9b4ffe53d0f665636bc9953d61b5b
        release: v1.7.0
example: |
  ERROR: Permission denied: PermissionDenied: drop user dbt_runner is not allowed, because it owns 31 objects
meaning: >-
  The user still owns objects, which would be left without an owner. The count spans all databases
  and is not limited to tables and views.
trigger: >-
  `DROP USER` for an account that created or was given objects.
situations:
  - >-
    A service account is being retired while its views are still in use.
solutions:
  - risk: read-only
    text: >-
      In each database, list the relations that the user owns; check `rw_schemas`, `rw_databases`
      and `rw_secrets` too.
    command: >-
      SELECT r.name, r.relation_type FROM rw_catalog.rw_relations r JOIN rw_catalog.rw_users u ON
      u.id = r.owner WHERE u.name = '<user>';
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Transfer the user's objects to another account, for the kinds whose `ALTER` command has `OWNER
      TO`.
    command: >-
      ALTER MATERIALIZED VIEW <view> OWNER TO <new_owner>;
    runs_on: RisingWave
related:
  - {id: not-object-owner, relation: similar}
provenance: {origin: model-written, verified: true}
