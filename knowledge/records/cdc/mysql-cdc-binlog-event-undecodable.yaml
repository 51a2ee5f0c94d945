id: mysql-cdc-binlog-event-undecodable
area: cdc
severity: error
family: bad-data
tags: [cdc, mysql, debezium]
messages:
  - template: "Failed to deserialize data of EventHeaderV4"
    third_party: MySQL binlog client
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: Producer failure error="io.debezium.DebeziumException: Failed to deserialize data of EventHeaderV4{eventType=TABLE_MAP, serverId=12, dataLength=369}"
meaning: >-
  The binlog client could not read one event to its end. Usually the connection was cut in the
  middle, or the event holds something the client does not understand.
trigger: Decoding a binlog event throws, often with an `EOFException` as the cause.
situations:
  - A stalled reader was disconnected by MySQL's `net_write_timeout`.
  - Percona 8.0.33 with `binlog_row_metadata = FULL` was reported to break `TABLE_MAP` events.
solutions:
  - risk: read-only
    text: >-
      Compare several failures. The same position each time points to an unreadable event; different
      ones suggest the connection.
  - risk: changes-cluster
    text: >-
      For cut connections, raise `net_write_timeout` on MySQL and relieve back-pressure in
      RisingWave.
  - risk: changes-cluster
    text: >-
      For `TABLE_MAP` failures, try minimal metadata if no other reader needs it. Only new events
      are affected.
    command: SET GLOBAL binlog_row_metadata = 'MINIMAL';
    runs_on: the upstream MySQL
known_bugs:
  - {issue: 26837}
related:
  - {id: cdc-engine-terminated, relation: causes}
provenance: {origin: model-written, verified: true}
