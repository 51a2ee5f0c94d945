id: pg-cdc-user-lacks-select
area: cdc
severity: error
family: permission
tags: [cdc, postgres, privilege]
messages:
  - template: "Postgres user must have select privilege on table '{schema}.{table}'"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 396
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: Postgres user must have select privilege on table 'public.orders'
meaning: >-
  The source's Postgres user cannot read this table. The initial snapshot needs `SELECT` on it.
trigger: Creating a CDC table for which `has_table_privilege` returns false upstream.
situations:
  - >-
    The table was created after `GRANT SELECT ON ALL TABLES`, which covers only tables that existed
    then.
  - Only single columns were granted.
solutions:
  - risk: read-only
    text: Confirm that the user cannot read the table.
    command: >-
      SELECT has_table_privilege('<cdc_user>', format('%I.%I', '<schema>', '<table>'), 'SELECT');
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: Grant the read and repeat the `CREATE TABLE`.
    command: >-
      GRANT USAGE ON SCHEMA <schema> TO <cdc_user>; GRANT SELECT ON <schema>.<table> TO <cdc_user>;
    runs_on: the upstream PostgreSQL
prevention:
  - >-
    As the role that creates tables, run `ALTER DEFAULT PRIVILEGES ... GRANT SELECT ON TABLES` for
    the CDC user.
related:
  - {id: pg-cdc-user-not-table-owner, relation: similar}
provenance: {origin: model-written, verified: true}
