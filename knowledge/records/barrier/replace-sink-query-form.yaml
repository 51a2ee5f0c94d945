id: replace-sink-query-form
area: barrier
severity: error
family: unsupported-operation
tags: [sink, ddl]
messages:
  - template: REPLACE SINK currently only supports REPLACE SINK ... FROM table_or_mv
    sites:
      - path: src/frontend/src/handler/create_sink.rs
        line: 851
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: REPLACE SINK currently only supports REPLACE SINK ... FROM table_or_mv
meaning: >-
  A replacement sink must read straight from a named relation. The `AS SELECT` form, which `CREATE
  SINK` accepts, is refused here.
trigger: '`REPLACE SINK name AS ...` is submitted.'
situations:
  - You want to change a sink's filter or column list.
solutions:
  - risk: changes-cluster
    text: Put the query in a materialized view, and wait for it to finish backfilling.
  - risk: changes-cluster
    text: >-
      Replace the sink `FROM` a materialized view that holds the query.
example_fix:
  before: REPLACE SINK s AS SELECT id, total FROM orders WITH (connector = 'blackhole');
  after: |
    CREATE MATERIALIZED VIEW order_totals AS SELECT id, total FROM orders;
    REPLACE SINK s FROM order_totals WITH (connector = 'blackhole');
related:
  - id: replace-sink-syntax
    relation: similar
references:
  - title: REPLACE SINK
    url: https://docs.risingwave.com/sql/commands/sql-replace-sink
provenance: {origin: model-written, verified: true}
