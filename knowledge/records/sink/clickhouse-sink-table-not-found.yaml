id: clickhouse-sink-table-not-found
area: sink
severity: error
family: not-found
tags: [sink, clickhouse]
messages:
  - template: table {database}.{table} is not find in clickhouse
    sites:
      - path: src/connector/src/sink/clickhouse.rs
        line: 856
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ClickHouse error: table "default"."Orders" is not find in clickhouse
meaning: >-
  The ClickHouse server that answered shows no such table to the sink's user. Names are
  case-sensitive, and the sink creates nothing.
trigger: The lookup in `system.tables` and `system.columns`, at creation or when a writer starts.
situations:
  - >-
    `clickhouse.url` is a load balancer, and the table was created on only one of its servers.
  - The user has no privilege on the table, which hides it from the system tables.
solutions:
  - risk: read-only
    text: Run this through the sink's URL and user, several times if it is balanced.
    command: SELECT hostName(), database, name FROM system.tables WHERE name ILIKE '<table>';
    runs_on: the target ClickHouse
  - risk: changes-cluster
    text: >-
      Grant access, or create the table `ON CLUSTER`. If `CREATE SINK` was refused for a wrong
      `clickhouse.database` or `clickhouse.table`, run it again with the right name.
related:
  - {id: clickhouse-sink-engine-unsupported, relation: similar}
provenance: {origin: model-written, verified: true}
