id: postgres-sink-check-violated
area: sink
severity: error
family: bad-data
tags: [sink, postgres, jdbc]
messages:
  - template: 'db error: ERROR: new row for relation "{table}" violates check constraint "{constraint}"'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: new row for relation "{table}" violates check constraint "{constraint}"'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: Remote sink error: INTERNAL: Error when exec 23514, message Batch entry 0 INSERT INTO orders VALUES (3, 0) was aborted: ERROR: new row for relation "orders" violates check constraint "orders_qty_check"
meaning: >-
  A sink's row breaks a `CHECK` rule of the PostgreSQL table. Correcting it upstream does not free a
  decoupled sink, which sends the queued version first.
trigger: A row, even a short-lived one, fails a condition that only the target has.
solutions:
  - risk: read-only
    text: Read the rule, and keep its text.
    command: >-
      SELECT conrelid::regclass, pg_get_constraintdef(oid) FROM pg_constraint WHERE conname =
      '<constraint>';
    runs_on: the target PostgreSQL
  - risk: destructive
    text: Lift the rule so that the sink drains. Add it back when the rows are corrected.
    command: ALTER TABLE <table> DROP CONSTRAINT <constraint>;
    runs_on: the target PostgreSQL
    loses: The rule, for every writer of the table, until you add it again.
related:
  - {id: sink-foreign-key-violated, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15, also through its JDBC driver; both steps were run there. Not run
    through RisingWave.
