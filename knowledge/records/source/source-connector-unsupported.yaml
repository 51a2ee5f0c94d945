id: source-connector-unsupported
area: source
severity: error
family: unsupported-operation
tags: [source, ddl, config]
messages:
  - template: connector {connector} is not supported, accept {accepted}
    sites:
      - path: src/frontend/src/handler/create_source/validate.rs
        line: 153
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: connector '{connector}' is not supported
    sites:
      - path: src/connector/src/source/base.rs
        line: 679
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/source/base.rs
        line: 695
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by:
    Protocol error: connector "pubsub" is not supported, accept ["kafka", "pulsar", "kinesis", "google_pubsub"]
meaning: >-
  This release has no connector by that name for this kind of object. Sources and sinks have
  separate lists, so a system that RisingWave can write to is not always one that it can read.
trigger: >-
  Usually, defining a source, table or sink with an unknown `connector` value.
situations:
  - >-
    A near miss: the source connectors are named `google_pubsub`, `postgres-cdc`, `mysql-cdc` and
    `azblob`.
  - >-
    `CREATE SOURCE` was given a sink connector such as `jdbc`.
solutions:
  - risk: read-only
    text: >-
      Pick the name from the message's list, if it has one, or from the docs for your release.
      Kafka-compatible services such as Redpanda use `kafka`.
  - risk: changes-cluster
    text: >-
      Run the statement with a supported name; for a system with no connector, go through Kafka, or
      ingest with a webhook table.
provenance: {origin: model-written, verified: true}
