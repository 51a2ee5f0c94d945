id: jdbc-sink-lock-conflict
area: sink
severity: error
family: conflict
tags: [sink, jdbc, mysql, postgres]
messages:
  - template: Error when exec {sqlstate}, message Lock wait timeout exceeded; try restarting transaction
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Error when exec {sqlstate}, message Deadlock found when trying to get lock; try restarting transaction
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Error when exec 40P01, message
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Remote sink error: INTERNAL: Error when exec 40001, message Deadlock found when trying to get lock; try restarting transaction
meaning: >-
  The sink's transaction lost a fight over locks in the target database. The rival can be another
  client, or another writer of the same sink.
trigger: A JDBC batch deadlocks, or waits for a lock longer than the target allows.
situations:
  - Two sinks, or a sink and an application, write the same rows.
  - A long transaction or a schema migration holds the table.
solutions:
  - risk: read-only
    text: Find the other party in the deadlock's detail, in PostgreSQL's log.
    when: {says: [40P01]}
  - risk: read-only
    text: Read `LATEST DETECTED DEADLOCK` and `TRANSACTIONS` to identify the other party.
    command: SHOW ENGINE INNODB STATUS;
    runs_on: the target MySQL
    unless: {says: [40P01]}
  - risk: changes-cluster
    text: If both parties are writers of this sink, leave it only one.
    command: ALTER SINK <sink_name> SET PARALLELISM = 1;
    runs_on: RisingWave
prevention:
  - When designing sinks, give each its own rows or table in the target.
known_bugs:
  - {issue: 10117}
related:
  - {id: jdbc-sink-statement-failed, relation: same-check}
provenance: {origin: model-written, verified: true}
