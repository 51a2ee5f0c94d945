id: jdbc-sink-connection-lost
area: sink
severity: error
family: connectivity
tags: [sink, jdbc, network]
messages:
  - template: Failed to execute JDBC statements and exceeded max retry times
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 177
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Error when exec 08006, message
    third_party: PostgreSQL JDBC
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Error when exec 08003, message
    third_party: PostgreSQL JDBC
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Error when exec 08S01, message
    third_party: MySQL Connector/J
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: Remote sink error: INTERNAL: Error when exec 08003, message This connection has been closed.
meaning: >-
  A JDBC sink's connection broke, and the write failed. A writer keeps its connection open between
  batches.
trigger: A write or reconnect while the target is unreachable or has closed the session.
situations:
  - A proxy, a NAT gateway or MySQL's `wait_timeout` ended a quiet connection.
  - The database restarted or failed over.
solutions:
  - risk: read-only
    text: >-
      Check the target's log for a restart or a killed session, and whether the failures follow
      quiet periods.
  - risk: read-only
    text: See if the sink has recovered; it reconnects each time it is retried.
    command: >-
      SELECT timestamp, info FROM rw_catalog.rw_event_logs WHERE event_type = 'SINK_FAIL' ORDER BY
      timestamp DESC LIMIT 5;
    runs_on: RisingWave
  - risk: changes-cluster
    text: If the failures follow quiet periods, lengthen the idle timeout that ends the connection.
prevention:
  - >-
    Behind a NAT gateway or firewall, give new JDBC sinks to PostgreSQL `tcp.keepalive.enable =
    'true'` and a `tcp.keepalive.idle` (in seconds) below its timeout.
known_bugs:
  - {issue: 13244}
provenance: {origin: model-written, verified: true}
