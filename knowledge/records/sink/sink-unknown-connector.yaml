id: sink-unknown-connector
area: sink
severity: error
family: configuration
tags: [sink, config]
messages:
  - template: unsupported sink type {connector}
    sites:
      - path: src/frontend/src/optimizer/plan_node/stream_sink.rs
        line: 519
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: unsupported sink connector {connector}
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 912
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Invalid input syntax: unsupported sink type mysql
meaning: >-
  This build has no sink connector of that name. Sink names differ from source names, and some
  databases are reached only through JDBC.
trigger: >-
  `CREATE SINK` with an unrecognised `connector` value.
situations:
  - >-
    `mysql` or `postgres-cdc` was tried as a sink.
  - The connector arrived in a later release than the one running.
solutions:
  - risk: read-only
    text: >-
      For MySQL or TiDB use `connector = 'jdbc'` with `jdbc.url`; for PostgreSQL, `postgres` or
      `jdbc`. To write to a RisingWave table, use `CREATE SINK ... INTO` with no connector.
  - risk: read-only
    text: Otherwise compare the name with the connector list for your release.
    command: SELECT version();
    runs_on: RisingWave
references:
  - title: Supported sink connectors
    url: https://docs.risingwave.com/delivery/supported-sink-connectors
provenance: {origin: model-written, verified: true}
