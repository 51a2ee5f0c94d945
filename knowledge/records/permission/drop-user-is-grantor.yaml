id: drop-user-is-grantor
area: permission
severity: error
family: conflict
tags: [privilege, ddl]
messages:
  - template: "drop user {user} is not allowed, because it granted {count} privileges to others"
    sites:
      - path: src/meta/src/controller/user.rs
        line: 199
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Permission denied: PermissionDenied: drop user etl_admin is not allowed, because it granted 12 privileges to others
meaning: >-
  The user is on record as the grantor of privileges that are still held. v3.0 has no `DROP OWNED`
  or `REASSIGN OWNED` to clear them in bulk.
trigger: >-
  `DROP USER` for an account that has made grants.
situations:
  - >-
    A departing administrator's account granted access to other users.
solutions:
  - risk: read-only
    text: >-
      In each database, find the grants: the grantor follows the slash in `acl`. Search `rw_schemas`
      and `rw_databases` likewise. Some grants may not show there.
    command: >-
      SELECT name, relation_type, acl FROM rw_catalog.rw_relations WHERE acl::varchar LIKE
      '%/<user>%';
    runs_on: RisingWave
  - risk: changes-cluster
    text: If the aim is only to lock the person out, disable the login.
    command: ALTER USER <user> NOLOGIN;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      To drop the user, as a superuser `REVOKE` each privilege that it granted and at once `GRANT`
      it again under your own name, with `WITH GRANT OPTION` where the grantee had it. The grantee
      has no access in between.
  - risk: destructive
    text: If a `REVOKE` is refused because the grantee passed the privilege on, add `CASCADE`.
    loses: The grants that the grantee passed on, until you make them again.
related:
  - {id: drop-user-owns-objects, relation: similar}
references:
  - title: "Removing a user who has granted privileges"
    url: https://github.com/risingwavelabs/risingwave/issues/26126
provenance: {origin: model-written, verified: true}
