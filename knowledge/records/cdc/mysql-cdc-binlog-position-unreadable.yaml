id: mysql-cdc-binlog-position-unreadable
area: cdc
severity: critical
family: external-system
tags: [cdc, mysql, recovery]
messages:
  - template: "expect exactly one row when reading binlog offset"
    sites:
      - path: src/connector/src/source/cdc/external/mysql.rs
        line: 475
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=88 error=Executor error: Connector error: expect exactly one row when reading binlog offset
meaning: >-
  MySQL returned no current binlog position, which is what happens when binary logging is off. The
  CDC table's actor can fail on it, and recovery can then loop until the binlog is back.
trigger: >-
  A MySQL CDC table starts and runs `SHOW MASTER STATUS` or `SHOW
  BINARY LOG STATUS`.
situations:
  - MySQL came back from a restart or restore without `log_bin`.
  - The endpoint now points to a replica that writes no binlog.
solutions:
  - risk: read-only
    text: See whether binary logging is on, on the very host that the source uses.
    command: SHOW VARIABLES LIKE 'log_bin';
    runs_on: the upstream MySQL
  - risk: interrupts
    text: Turn binary logging on again and restart MySQL.
  - risk: destructive
    text: >-
      If MySQL took writes while logging was off, drop and recreate the CDC tables, since no log has
      those writes.
    loses: The tables and dependent jobs while they are reloaded.
known_bugs:
  - {issue: 27007}
provenance: {origin: model-written, verified: true}
