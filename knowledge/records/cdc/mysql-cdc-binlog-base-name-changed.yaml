id: mysql-cdc-binlog-base-name-changed
area: cdc
severity: error
family: external-system
tags: [cdc, mysql, debezium]
messages:
  - template: "Cannot compare binlog filenames with different base names"
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/io/debezium/connector/binlog/history/BinlogHistoryRecordComparator.java
        line: 266
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: engine#9 terminated with error. java.lang.IllegalArgumentException: Cannot compare binlog filenames with different base names
meaning: >-
  The source's saved offset and its schema history refer to binlog files with different prefixes,
  such as `mysql-bin` and `binlog`. Debezium cannot put them in order.
trigger: The connector replays its schema history at a restart.
situations:
  - >-
    GTIDs are not in use, and the `log_bin` base name changed, for instance when the server was
    rebuilt.
solutions:
  - risk: read-only
    text: Compare today's prefix with the file name in the source's logged offset.
    command: SHOW VARIABLES LIKE 'log_bin_basename';
    runs_on: the upstream MySQL
  - risk: destructive
    text: >-
      If the change is permanent, drop the source and create a new one, which starts an empty
      history.
    loses: All tables on the source and their dependants until they are backfilled.
related:
  - {id: mysql-cdc-binlog-purged, relation: similar}
provenance: {origin: model-written, verified: true}
