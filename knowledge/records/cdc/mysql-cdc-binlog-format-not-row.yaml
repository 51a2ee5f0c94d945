id: mysql-cdc-binlog-format-not-row
area: cdc
severity: error
family: configuration
tags: [cdc, mysql, config]
messages:
  - template: "MySQL binlog_format should be 'ROW'.\nPlease modify the config and restart your MySQL server."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 122
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INTERNAL: MySQL binlog_format should be 'ROW'.
  Please modify the config and restart your MySQL server.
meaning: >-
  MySQL logs some or all writes as SQL text instead of as changed rows. CDC cannot work out row
  changes from statements.
trigger: Validation reads `STATEMENT` or `MIXED` from `binlog_format`.
situations:
  - The server is MariaDB, or uses a managed parameter group that defaults to `MIXED`.
solutions:
  - risk: read-only
    text: See the server-wide value.
    command: SHOW GLOBAL VARIABLES LIKE 'binlog_format';
    runs_on: the upstream MySQL
  - risk: changes-cluster
    text: >-
      Switch to row format, and save the setting in the config file too; on a managed service, use
      its parameter group instead. Open sessions keep the old format, so reconnect the writers
      before creating the source.
    command: SET GLOBAL binlog_format = 'ROW';
    runs_on: the upstream MySQL
related:
  - {id: mysql-cdc-binlog-row-image-not-full, relation: similar}
provenance: {origin: model-written, verified: true}
