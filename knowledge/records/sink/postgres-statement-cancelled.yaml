id: postgres-statement-cancelled
area: sink
severity: error
family: timeout
tags: [sink, cdc, postgres, jdbc]
messages:
  - template: 'db error: ERROR: canceling statement due to lock timeout'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'db error: ERROR: canceling statement due to statement timeout'
    third_party: PostgreSQL
    generic: true
  - template: 'was aborted: ERROR: canceling statement due to lock timeout'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: canceling statement due to statement timeout'
    third_party: PostgreSQL
  - template: 'was aborted: ERROR: canceling statement due to user request'
    third_party: PostgreSQL
example: |
  Executor error: Sink error: Postgres error: db error: ERROR: canceling statement due to lock timeout
meaning: >-
  PostgreSQL cancelled one of a connector's statements, usually because it waited too long behind
  another session's lock. From a JDBC sink, `user request` normally means that its own
  `jdbc.query.timeout`, 60 seconds by default, ran out.
trigger: A statement outlasts `lock_timeout`, `statement_timeout` or the driver's limit.
solutions:
  - risk: read-only
    text: Look for an old transaction whose `pid` is in the `blocked_by` of others.
    command: >-
      SELECT pid, usename, pg_blocking_pids(pid) AS blocked_by, now() - xact_start AS age, query
      FROM pg_stat_activity WHERE xact_start IS NOT NULL ORDER BY age DESC;
    runs_on: the connector's PostgreSQL
  - risk: changes-cluster
    text: >-
      If the statement is slow but not blocked, lift the limit for RisingWave's user. It holds from
      the next connection.
    command: ALTER ROLE <connector_user> SET statement_timeout = 0;
    runs_on: the connector's PostgreSQL
    when: {says: [statement timeout]}
  - risk: interrupts
    text: If its owner agrees, end the blocking session. Its open transaction is rolled back.
    command: SELECT pg_terminate_backend(<blocking_pid>);
    runs_on: the connector's PostgreSQL
related:
  - {id: postgres-sink-deadlock, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15, also through its JDBC driver; the blocker was found and ended with
    these statements. Not run through RisingWave.
