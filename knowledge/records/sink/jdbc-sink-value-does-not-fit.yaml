id: jdbc-sink-value-does-not-fit
area: sink
severity: error
family: bad-data
tags: [sink, jdbc, mysql, postgres, data-type]
messages:
  - template: 'Error when exec {sqlstate}, message Data truncation: {detail}'
    third_party: MySQL Connector/J
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: value too long for type character'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: numeric field overflow'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Remote sink error: INTERNAL: Error when exec 22001, message Data truncation: Data too long for column 'note' at row 1
meaning: >-
  A value is too long, too large or of the wrong form for its column in the target. RisingWave's
  `varchar` and `numeric` have no declared length, and the JDBC sink compares no types when it is
  created.
trigger: The first row whose value the target's column cannot hold.
situations:
  - Free text flows into a `VARCHAR(255)`.
  - A column's type was changed in the target while the sink was running.
solutions:
  - risk: read-only
    text: >-
      Find the offending values in the sink's input; for text, for example:
    command: SELECT max(length(<column>)) FROM <relation>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Give the target's column a type that holds the values, such as a wider one or its former one;
      the sink retries the blocked batch.
prevention:
  - Give targets unbounded text columns, and decimals with digits to spare.
known_bugs:
  - {issue: 18734}
related:
  - {id: jdbc-sink-statement-failed, relation: same-check}
provenance: {origin: model-written, verified: true}
