id: jdbc-sink-null-in-required-column
area: sink
severity: error
family: bad-data
tags: [sink, jdbc, mysql, postgres]
messages:
  - template: 'was aborted: ERROR: null value in column "{column}" of relation "{table}" violates not-null constraint'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Error when exec 23000, message Column '{column}' cannot be null
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Remote sink error: INTERNAL: Error when exec 23000, message Column 'region' cannot be null
meaning: >-
  The target requires a value in this column, and the sink's row has none. A column default does not
  help when the sink sends an explicit NULL.
trigger: A JDBC batch holds a row that breaks a `NOT NULL` rule in the target.
situations:
  - >-
    An outer join emits its row before the other side has arrived, so the NULL is brief and gone
    upstream by now.
  - The source could not parse the field and stored NULL.
solutions:
  - risk: read-only
    text: >-
      Look for lasting NULLs. If there are none, the row may have been short-lived, or held a
      `numeric` NaN or infinity, which is sent as NULL.
    command: SELECT count(*) FROM <relation> WHERE <column> IS NULL;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Unless the column is part of the target's primary key, allow NULL in it so that the queue can
      drain.
    command: ALTER TABLE <table> ALTER COLUMN <column> DROP NOT NULL;
    runs_on: the target PostgreSQL
    unless: {says: [cannot be null]}
  - risk: changes-cluster
    text: >-
      Unless it is a key column, let it take NULL. Repeat its present type and default, since
      `MODIFY` replaces the whole definition.
    command: ALTER TABLE <target_table> MODIFY <column> <column_definition> NULL;
    runs_on: the target MySQL
    when: {says: [cannot be null]}
prevention:
  - Give such columns a fallback with `coalesce` in the sink's own query.
related:
  - {id: jdbc-sink-statement-failed, relation: same-check}
provenance: {origin: model-written, verified: true}
