id: cdc-table-from-unsupported-source
area: cdc
severity: error
family: invalid-statement
tags: [cdc, ddl, source]
messages:
  - template: "connector {connector} is not supported for cdc table"
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1109
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "The source with properties does not contain 'database.name'"
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1005
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: The source with properties does not contain 'database.name'
meaning: >-
  `CREATE TABLE ... FROM source TABLE '...'` works only on a shared `postgres-cdc`, `mysql-cdc` or
  `sqlserver-cdc` source with a `database.name` option, and this one does not qualify.
trigger: The named source has another connector, or no plain `database.name` option.
situations:
  - It is a Kafka source that carries Debezium messages.
solutions:
  - risk: read-only
    text: Check the source's connector.
    command: SELECT name, connector FROM rw_catalog.rw_sources;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For Kafka or MongoDB, put the connector options in the table's own `WITH` clause and remove
      the `FROM` part of the statement. Kafka also needs a `FORMAT ... ENCODE` clause.
related:
  - {id: mongodb-cdc-table-columns, relation: similar}
provenance: {origin: model-written, verified: true}
