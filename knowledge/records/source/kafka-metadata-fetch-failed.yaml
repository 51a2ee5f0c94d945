id: kafka-metadata-fetch-failed
area: source
severity: error
family: connectivity
tags: [kafka, source]
symptom: true
messages:
  - template: failed to fetch metadata from kafka ({brokers})
    sites:
      - path: src/connector/src/source/kafka/enumerator.rs
        line: 264
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/source/kafka/enumerator.rs
        line: 378
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: failed to fetch metadata from kafka (kafka-0.internal:9092)
meaning: >-
  RisingWave could not learn the topic's partitions from these brokers. The next cause in the chain
  tells a connection problem from a missing topic.
trigger: >-
  The meta node lists partitions for DDL or in its periodic check, or a frontend does so for a
  `SELECT` on a source.
situations:
  - Kafka is unreachable from the node that asked.
  - Streaming works but a direct query fails, because only frontends are blocked from Kafka.
solutions:
  - risk: read-only
    text: >-
      Find the `librdkafka` lines that the same node logged at that time; one with `FAIL` usually
      gives the reason.
    unless: {says: ['FAIL [thrd']}
  - risk: read-only
    text: >-
      Test the listed brokers from that same node, not from your own machine. New partitions go
      unnoticed while the meta node's check fails.
related:
  - {id: kafka-broker-transport-failure, relation: follows-from}
  - {id: kafka-topic-not-found, relation: follows-from}
provenance: {origin: model-written, verified: true}
