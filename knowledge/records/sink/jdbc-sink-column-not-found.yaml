id: jdbc-sink-column-not-found
area: sink
severity: error
family: schema-mismatch
tags: [sink, jdbc]
messages:
  - template: 'table schema does not match, column not found: {column}'
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSinkFactory.java
        line: 120
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  sink cannot pass validation: FAILED_PRECONDITION: table schema does not match, column not found: total_amount
meaning: >-
  The sink outputs a column that the target table does not have. Names are compared with their
  letter case; extra columns in the target pass this check.
trigger: A JDBC sink compares its columns with the target table's metadata.
situations:
  - The MySQL column has capitals, and RisingWave folded its own to lower case.
  - An expression in the select list has no alias.
solutions:
  - risk: read-only
    text: List the table's columns.
    command: SELECT column_name FROM information_schema.columns WHERE table_name = '<target_table>';
    runs_on: the target database
  - risk: read-only
    text: >-
      Alias each output to the target's spelling, quoting capitals: `total AS "TotalAmount"`.
  - risk: changes-cluster
    text: If the column is really missing, add it to the target before creating the sink.
provenance: {origin: model-written, verified: true}
