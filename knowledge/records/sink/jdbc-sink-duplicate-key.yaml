id: jdbc-sink-duplicate-key
area: sink
severity: error
family: conflict
tags: [sink, jdbc, mysql, postgres]
messages:
  - template: Error when exec 23505, message
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: duplicate key value violates unique constraint'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Error when exec 23000, message Duplicate entry
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Remote sink error: INTERNAL: Error when exec 23000, message Duplicate entry '1042' for key 'orders.PRIMARY'
meaning: >-
  The target already holds a row with this unique value. An append-only sink issues plain inserts
  and may resend rows after a failure, so it can collide with its own earlier writes.
trigger: A JDBC sink writes a row that violates a primary key or unique index.
situations:
  - >-
    An append-only sink replays after a recovery, or `force_append_only` turned an update into a
    second insert.
  - An upsert sink meets a second unique index, beside the primary key.
solutions:
  - risk: read-only
    text: See which constraint is named, and whether the sink is append-only.
    command: SELECT name, sink_type FROM rw_catalog.rw_sinks;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For a keyed target, create a sink with `type = 'upsert'` and that key; on MySQL or PostgreSQL
      it overwrites the row with that key. For a second index, make the query unique on it too.
  - risk: destructive
    text: Once a new sink has taken over, retire the failing one.
    command: DROP SINK <sink_name>;
    runs_on: RisingWave
    loses: Its queued changes; deletes among them are not repeated by the new sink's backfill.
known_bugs:
  - {issue: 10251}
related:
  - {id: jdbc-sink-statement-failed, relation: same-check}
provenance: {origin: model-written, verified: true}
