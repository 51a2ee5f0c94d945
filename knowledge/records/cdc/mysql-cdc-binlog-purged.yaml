id: mysql-cdc-binlog-purged
area: cdc
severity: error
family: external-system
tags: [cdc, mysql]
messages:
  - template: "Could not find first log file name in binary log index file"
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "could not find next log; the first event"
    third_party: MySQL
  - template: "has purged binary logs containing GTIDs that the"
    third_party: MySQL
  - template: "purged required binary logs"
    third_party: MySQL
  - template: "to start replication from position > file size"
    third_party: MySQL
example: |
  ERROR risingwave_connector_node: Producer failure error="io.debezium.DebeziumException: Could not find first log file name in binary log index file Error code: 1236; SQLSTATE: HY000."
meaning: >-
  MySQL does not have the part of the binlog that the source asked for. Retries ask for the same
  position, so the CDC tables stop changing.
trigger: The reader requests a file, position or GTID that the server no longer holds.
situations:
  - Binlogs expired or were purged or reset while the source lagged.
  - The host name now leads to another server with its own binlog numbering.
solutions:
  - risk: read-only
    text: Compare the position in the log with the files that MySQL has.
    command: SHOW BINARY LOGS;
    runs_on: the upstream MySQL
  - risk: read-only
    text: See the present retention. On RDS, use `CALL mysql.rds_show_configuration`.
    command: SHOW GLOBAL VARIABLES LIKE '%expire_logs%';
    runs_on: the upstream MySQL
  - risk: changes-cluster
    text: >-
      So that it does not recur, raise `binlog_expire_logs_seconds` (on RDS, `binlog retention
      hours`) above its present value. This does not bring back purged files.
  - risk: destructive
    text: If the tables must match MySQL, drop them and the source, and create them again.
    loses: The CDC tables and what is built on them, until MySQL has been read again.
  - risk: destructive
    text: >-
      If a gap is acceptable, move a shared source to the current position and force a recovery,
      which restarts it.
    command: ALTER SOURCE <source_name> RESET; RECOVER;
    runs_on: RisingWave
    loses: >-
      Every change from the saved offset up to the restart, also those in binlogs that still exist;
      affected rows stay stale or absent. `RECOVER` also loses writes acknowledged after the last
      checkpoint, and aborts foreground `CREATE`s.
    since: v2.8.0
related:
  - {id: cdc-offset-no-longer-available, relation: similar}
provenance: {origin: model-written, verified: true}
