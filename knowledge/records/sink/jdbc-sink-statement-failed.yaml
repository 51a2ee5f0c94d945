id: jdbc-sink-statement-failed
area: sink
severity: error
family: external-system
tags: [sink, jdbc]
messages:
  - template: Error when exec {sqlstate}, message {reason}
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: Remote sink error: INTERNAL: Error when exec 42501, message ERROR: permission denied for table orders
meaning: >-
  The target database, or its driver, refused a JDBC sink's work. The SQLSTATE and the text after it
  are theirs. A batch that keeps being refused holds up the sink.
trigger: An `SQLException` while the sink connects, binds values or runs a batch.
situations:
  - The target table was altered, or a grant revoked, after the sink was created.
  - A row breaks a constraint that exists only in the target.
solutions:
  - risk: read-only
    text: >-
      Go by the code's first two digits: `08` connection, `22` a bad value, `23` a constraint, `40`
      a lock conflict, `42` a missing object or privilege.
  - risk: read-only
    text: Get the whole text, which for PostgreSQL often includes the failing statement.
    command: >-
      SELECT timestamp, info FROM rw_catalog.rw_event_logs WHERE event_type = 'SINK_FAIL' ORDER BY
      timestamp DESC LIMIT 5;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Change the target so that the statement passes. For a decoupled sink, correcting the row
      upstream is not enough, because the queued version is sent first.
related:
  - {id: sink-retrying-after-error, relation: causes}
provenance: {origin: model-written, verified: true}
