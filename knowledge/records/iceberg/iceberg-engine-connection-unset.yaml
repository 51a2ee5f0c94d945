id: iceberg-engine-connection-unset
area: iceberg
severity: error
family: configuration
tags: [iceberg, ddl, session]
messages:
  - template: to use iceberg engine table, the variable `iceberg_engine_connection` must be set.
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1710
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Only iceberg connection could be used in iceberg engine
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1815
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query: to use iceberg engine table, the variable `iceberg_engine_connection` must be set.
meaning: >-
  The session does not point at an Iceberg connection, so the new table has no catalog or storage.
trigger: >-
  `CREATE TABLE ... ENGINE = iceberg` while `iceberg_engine_connection` is empty or names another
  kind of connection.
situations:
  - The variable was set in another session, or on another connection of a pool.
solutions:
  - risk: read-only
    text: Find a connection of type `iceberg`.
    command: SHOW CONNECTIONS;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Name the Iceberg connection with its schema, then create the table in the same session.
    command: SET iceberg_engine_connection = 'public.<connection>';
    runs_on: RisingWave
related:
  - {id: iceberg-hosted-catalog-meta-store, relation: similar}
references:
  - title: Internal Iceberg tables
    url: https://docs.risingwave.com/iceberg/internal-iceberg-tables
provenance: {origin: model-written, verified: true}
