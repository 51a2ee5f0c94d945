id: source-startup-mode-invalid
area: source
severity: error
family: configuration
tags: [source, kafka, pulsar, kinesis, config]
messages:
  - template: 'properties `scan_startup_mode` only supports earliest and latest or leaving it empty'
    sites:
      - path: src/connector/src/source/kafka/enumerator.rs
        line: 193
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'properties `startup_mode` only supports earliest and latest or leaving it empty'
    sites:
      - path: src/connector/src/source/pulsar/enumerator/client.rs
        line: 74
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'invalid scan.startup.mode, accept earliest/latest/timestamp'
    sites:
      - path: src/connector/src/source/kinesis/source/reader.rs
        line: 89
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'scan.startup.timestamp.millis is required'
    sites:
      - path: src/connector/src/source/kinesis/source/reader.rs
        line: 85
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    failed to create SplitEnumerator: properties `scan_startup_mode` only supports earliest and latest or leaving it empty
meaning: >-
  The connector cannot start from the position that `scan.startup.mode` describes. Kafka and Pulsar
  know `earliest` and `latest`; Kinesis and NATS also know `timestamp`, and want lower case.
trigger: >-
  Kafka and Pulsar check the mode at creation, Kinesis and NATS when a reader starts.
situations:
  - >-
    Flink's `earliest-offset` was copied, or `timestamp` is used with Kafka.
solutions:
  - risk: read-only
    text: >-
      Read the mode in the definition: it must be `earliest`, `latest` or, on Kinesis and NATS,
      `timestamp`.
  - risk: changes-cluster
    text: >-
      To start Kafka or Pulsar at a point in time, create the source without the mode and with
      `scan.startup.timestamp.millis`.
    unless: {connector: [kinesis, nats]}
  - risk: destructive
    text: >-
      The source or table already exists, and `ALTER` cannot change the mode. Drop it and create it
      with a valid one; `timestamp` also needs `scan.startup.timestamp.millis`.
    loses: The source or table, with any rows in it, and the jobs that depend on it.
    when: {connector: [kinesis, nats]}
provenance: {origin: model-written, verified: true}
