id: jdbc-sink-url-or-table-missing
area: sink
severity: error
family: configuration
tags: [jdbc, sink, config]
messages:
  - template: 'jdbc.url or table.name is not specified'
    third_party: the connector node
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSinkFactory.java
        line: 51
        commit: c02ae2c68ba0b6fc4e1313f5e816e7defe1d0087
        release: v0.18.0
example: |
  ERROR:  QueryError: internal error: Remote sink error: sink cannot pass validation: INVALID_ARGUMENT: jdbc.url or table.name is not specified
meaning: >-
  A JDBC sink was declared without its address or its target table. This is the wording of old
  releases, such as v0.18.
trigger: >-
  The connector node validates the sink's options.
situations:
  - >-
    The options are spelt `url` and `table`, as in Flink.
solutions:
  - risk: read-only
    text: Give both `jdbc.url` and `table.name`, under exactly these names.
  - risk: read-only
    text: >-
      Put the database's name at the end of `jdbc.url`, and only the table's in `table.name`.
example_fix:
  after: >-
    WITH (connector = 'jdbc', jdbc.url = 'jdbc:mysql://db:3306/shop?user=rw', table.name = 'orders',
    type = 'append-only')
related:
  - {id: connector-option-missing-field, relation: similar}
provenance: {origin: model-written, verified: true}
