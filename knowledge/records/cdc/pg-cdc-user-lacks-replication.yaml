id: pg-cdc-user-lacks-replication
area: cdc
severity: error
family: permission
tags: [cdc, postgres, privilege]
messages:
  - template: "Postgres user must be superuser or replication role to start walsender."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 346
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 369
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "must be superuser or replication role to start walsender"
    third_party: PostgreSQL
  - template: "permission denied to start WAL sender"
    third_party: PostgreSQL
example: |
  source cannot pass validation: INVALID_ARGUMENT: Postgres user must be superuser or replication role to start walsender.
meaning: >-
  The source's Postgres user may not open a replication connection. RisingWave looks for the
  `REPLICATION` or `SUPERUSER` attribute, or on AWS for membership of `rds_replication` or
  `rds_superuser`.
trigger: >-
  Creating a `postgres-cdc` source or table with an ordinary login role, or reconnecting after the
  right was revoked.
situations:
  - The user only has `SELECT` grants; the attribute is not inherited from a group role.
  - >-
    RDS is reached by an IP address or alias without `amazonaws.com`, so the self-hosted check is
    applied.
solutions:
  - risk: read-only
    text: Check the role's attributes.
    command: SELECT rolsuper, rolreplication FROM pg_roles WHERE rolname = '<cdc_user>';
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      Grant the right to replicate. On RDS or Aurora use `GRANT rds_replication TO <cdc_user>`
      instead.
    command: ALTER ROLE <cdc_user> REPLICATION;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      For RDS behind a proxy or custom host name, add `postgres.is.aws.rds = 'true'` to the refused
      `CREATE`. The option cannot be added to an existing source.
related:
  - {id: pg-cdc-user-lacks-select, relation: similar}
references:
  - title: Setting up PostgreSQL on AWS RDS
    url: https://docs.risingwave.com/ingestion/sources/postgresql/aws-rds
provenance: {origin: model-written, verified: true}
