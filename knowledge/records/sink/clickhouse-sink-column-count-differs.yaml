id: clickhouse-sink-column-count-differs
area: sink
severity: error
family: schema-mismatch
tags: [sink, clickhouse]
messages:
  - template: 'Schema len not match'
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 95
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  ERROR:  QueryError: internal error: Sink error: ClickHouse error: Schema len not match
meaning: >-
  The sink and its ClickHouse table have different numbers of columns, and either may have more. Up
  to v1.2, a sink must supply every column of the table, in the table's order.
trigger: >-
  `CREATE SINK` leaves out a column of the ClickHouse table, even one with a default, or has one
  that the table lacks.
solutions:
  - risk: read-only
    text: List the table's columns, and compare them with what the sink selects.
    command: DESCRIBE TABLE <target_table>;
    runs_on: the target ClickHouse
  - risk: changes-cluster
    text: >-
      Create the sink from a query with exactly the table's columns, by name and in order. Give a
      constant for any that you have no value for.
  - risk: changes-cluster
    text: If the table has more columns, upgrade to v1.3.0 or later, where a sink may leave some out.
known_bugs:
  - {issue: 12042, fixed_in: v1.3.0}
related:
  - {id: sink-column-missing-in-olap-table, relation: same-check}
provenance: {origin: model-written, verified: true}
