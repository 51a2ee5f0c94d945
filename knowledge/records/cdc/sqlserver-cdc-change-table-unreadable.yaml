id: sqlserver-cdc-change-table-unreadable
area: cdc
severity: error
family: permission
tags: [cdc, sql-server, privilege]
messages:
  - template: >-
      Sql Server user '{user}' must have select privilege on table '{schema}.{table}''s CDC table.
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/SqlServerValidator.java
        line: 254
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Sql Server user 'rw_cdc' must have select privilege on table 'dbo.orders''s CDC table.
meaning: >-
  The login cannot read the change table, `cdc.<capture_instance>_CT`, where SQL Server puts this
  table's changes. A grant on the table itself does not extend to it.
trigger: Validation tests `SELECT` permission on every capture instance of the table.
situations:
  - The user was granted `SELECT` on `dbo` only.
solutions:
  - risk: read-only
    text: Get the change tables' names.
    command: >-
      SELECT capture_instance FROM cdc.change_tables WHERE source_object_id =
      OBJECT_ID('<schema>.<table>');
    runs_on: the upstream SQL Server
  - risk: changes-cluster
    text: Grant access to the change tables, or as here to the whole `cdc` schema, and retry.
    command: GRANT SELECT ON SCHEMA::cdc TO <user>;
    runs_on: the upstream SQL Server
related:
  - {id: sqlserver-login-failed, relation: similar}
provenance: {origin: model-written, verified: true}
