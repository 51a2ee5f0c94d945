id: pg-cdc-wal-level-not-logical
area: cdc
severity: error
family: configuration
tags: [cdc, postgres, config]
messages:
  - template: "Postgres wal_level should be 'logical'.\nPlease modify the config and restart your Postgres server."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 129
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "logical decoding requires wal_level >= logical"
    third_party: PostgreSQL
example: |
  source cannot pass validation: INVALID_ARGUMENT: Postgres wal_level should be 'logical'.
  Please modify the config and restart your Postgres server.
meaning: >-
  The upstream Postgres does not write enough to its WAL for row changes to be decoded. Its default
  level, `replica`, is too low.
trigger: >-
  Creating a `postgres-cdc` source or table on a server whose running `wal_level` is not `logical`.
situations:
  - The setting was changed and reloaded, but Postgres has not been restarted.
  - On RDS or Aurora, the parameter group lacks `rds.logical_replication = 1`.
solutions:
  - risk: read-only
    text: See the running value and whether a change is waiting for a restart.
    command: SELECT setting, pending_restart FROM pg_settings WHERE name = 'wal_level';
    runs_on: the upstream PostgreSQL
  - risk: interrupts
    text: >-
      Self-hosted: set the level, restart Postgres (a reload is not enough) and create the source
      again.
    command: ALTER SYSTEM SET wal_level = logical;
    runs_on: the upstream PostgreSQL
  - risk: interrupts
    text: >-
      RDS or Aurora: set `rds.logical_replication` to 1 in the parameter group and reboot the
      instance.
related:
  - {id: mysql-cdc-binlog-disabled, relation: similar}
references:
  - title: Setting up self-hosted PostgreSQL
    url: https://docs.risingwave.com/ingestion/sources/postgresql/self-hosted
  - title: Setting up PostgreSQL on AWS RDS
    url: https://docs.risingwave.com/ingestion/sources/postgresql/aws-rds
provenance: {origin: model-written, verified: true}
