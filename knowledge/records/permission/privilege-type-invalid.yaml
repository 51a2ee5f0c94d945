id: privilege-type-invalid
area: permission
severity: error
family: invalid-statement
tags: [privilege]
messages:
  - template: "Invalid privilege type for the given object."
    sites:
      - path: src/frontend/src/user/user_privilege.rs
        line: 36
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Invalid privilege type for the given object: {privilege}"
    sites:
      - path: src/frontend/src/handler/handle_privilege.rs
        line: 435
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Bind error: Invalid privilege type for the given object.
meaning: >-
  The statement names a privilege that does not exist for this kind of object. One wrong entry fails
  the whole list.
trigger: >-
  A `GRANT`, `REVOKE` or `ALTER DEFAULT PRIVILEGES` pairs the wrong privilege and kind.
situations:
  - >-
    `SELECT` is granted on a schema or database in the hope that it covers the contents.
  - >-
    `INSERT` or `UPDATE` is granted on a materialized view or source.
solutions:
  - risk: read-only
    text: >-
      Match them up: databases take `CONNECT` and `CREATE`; schemas `USAGE` and `CREATE`; tables and
      views `SELECT`, `INSERT`, `UPDATE` and `DELETE`; materialized views, sources, sinks and
      subscriptions `SELECT`; functions `EXECUTE`; secrets and connections `USAGE`.
  - risk: changes-cluster
    text: Run the statement again with only the privileges that this kind of object takes.
example_fix:
  before: >-
    GRANT SELECT ON SCHEMA analytics TO reader;
  after: >-
    GRANT SELECT ON ALL MATERIALIZED VIEWS IN SCHEMA analytics TO reader;
references:
  - title: "Access control"
    url: https://docs.risingwave.com/operate/access-control
provenance: {origin: model-written, verified: true}
