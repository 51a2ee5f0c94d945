id: privilege-missing-unnamed
area: permission
severity: error
family: permission
tags: [privilege]
messages:
  - template: "Do not have the privilege"
    sites:
      - path: src/frontend/src/handler/privilege.rs
        line: 58
        commit: e8f053e09651e3f956a9944063dccc746794dfe2
        release: v2.3.0
      - path: src/frontend/src/handler/create_database.rs
        line: 42
        commit: e8f053e09651e3f956a9944063dccc746794dfe2
        release: v2.3.0
      - path: src/frontend/src/handler/create_user.rs
        line: 49
        commit: e8f053e09651e3f956a9944063dccc746794dfe2
        release: v2.3.0
example: |
  ERROR: Failed to run the query: Permission denied: Do not have the privilege
meaning: >-
  The user may not run this statement, and this older release does not say what is missing. The
  wording covered, among other things, object grants and the `CREATEDB` and `CREATEUSER` attributes.
trigger: >-
  One of those checks fails for the session's user.
situations:
  - >-
    A query reads a relation, or DDL creates one in a schema, without the grant.
  - >-
    An ordinary user creates a database or another user.
solutions:
  - risk: read-only
    text: >-
      Check the user's attributes.
    command: >-
      SELECT name, is_super, create_db, create_user FROM rw_catalog.rw_users;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Select from each relation of the statement alone, to find the one that is refused.
  - risk: changes-cluster
    text: >-
      Have a superuser grant what is missing, for example `GRANT SELECT ON MATERIALIZED VIEW <view>
      TO <user>` or `GRANT CREATE ON SCHEMA <schema> TO <user>`.
related:
  - {id: object-privilege-missing, relation: same-check}
references:
  - title: "The change that names the missing privilege"
    url: https://github.com/risingwavelabs/risingwave/pull/22262
provenance: {origin: model-written, verified: true}
