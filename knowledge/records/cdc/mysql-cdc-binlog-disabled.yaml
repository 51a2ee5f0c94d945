id: mysql-cdc-binlog-disabled
area: cdc
severity: error
family: configuration
tags: [cdc, mysql, config]
messages:
  - template: "MySQL doesn't enable binlog.\nPlease set the value of log_bin to 'ON' and restart your MySQL server."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 111
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INTERNAL: MySQL doesn't enable binlog.
  Please set the value of log_bin to 'ON' and restart your MySQL server.
meaning: >-
  The MySQL server writes no binary log, so there is no change stream to read. The setting cannot be
  changed while the server runs.
trigger: Creating a `mysql-cdc` source or table while `log_bin` is `OFF`.
situations:
  - MySQL 5.7 and MariaDB leave it off by default.
  - An RDS instance has automated backups turned off.
solutions:
  - risk: read-only
    text: Check the very host that the source names; a replica can differ from its primary.
    command: SHOW VARIABLES LIKE 'log_bin';
    runs_on: the upstream MySQL
  - risk: interrupts
    text: >-
      Add `log_bin` and a `server-id` under `[mysqld]`, remove any `skip-log-bin`, and restart
      MySQL.
  - risk: interrupts
    text: On RDS for MySQL, set a backup retention period above zero, which restarts the instance.
related:
  - {id: mysql-cdc-binlog-position-unreadable, relation: similar}
references:
  - title: Setting up self-hosted MySQL
    url: https://docs.risingwave.com/ingestion/sources/mysql/self-hosted
  - title: Setting up MySQL on AWS RDS
    url: https://docs.risingwave.com/ingestion/sources/mysql/aws-rds
provenance: {origin: model-written, verified: true}
