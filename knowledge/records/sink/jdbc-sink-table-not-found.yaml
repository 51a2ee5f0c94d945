id: jdbc-sink-table-not-found
area: sink
severity: error
family: not-found
tags: [sink, jdbc]
messages:
  - template: 'INVALID_ARGUMENT: table not found: {table}'
    third_party: gRPC Java
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSinkFactory.java
        line: 110
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  sink cannot pass validation: INVALID_ARGUMENT: table not found: sales.orders
meaning: >-
  The target database lists no table with exactly the name in `table.name`. The comparison is
  case-sensitive.
trigger: Validation of a JDBC sink, after the connection succeeded.
situations:
  - The schema was written into `table.name`, as `sales.orders`.
  - >-
    `jdbc.url` points at another database, or the account cannot see the table.
solutions:
  - risk: read-only
    text: Signed in as the sink's account, look for the name without any schema.
    command: >-
      SELECT table_schema, table_name FROM information_schema.tables WHERE lower(table_name) =
      lower('<bare_name>');
    runs_on: the target database
  - risk: changes-cluster
    text: >-
      Create the table if needed, then give its bare name in `table.name`. For PostgreSQL or SQL
      Server, put its schema in `schema.name`; for MySQL, put its database in `jdbc.url`.
example_fix:
  before: table.name = 'sales.orders'
  after: schema.name = 'sales', table.name = 'orders'
related:
  - {id: jdbc-sink-column-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
