id: kafka-unknown-topic-or-partition
area: source
severity: error
family: not-found
tags: [kafka, source, sink]
messages:
  - template: 'UnknownTopicOrPartition (Broker: Unknown topic or partition)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'UnknownPartition (Local: Unknown partition)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'UnknownTopic (Local: Unknown topic)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 965
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Broker: Unknown topic or partition'
    third_party: librdkafka
example: |
  ERROR risingwave_stream::executor::source::reader_stream: stream source reader error error=Kafka error: Message consumption error: UnknownTopicOrPartition (Broker: Unknown topic or partition)
meaning: >-
  A source or sink addressed a topic or partition that Kafka does not have. `CREATE SINK` can
  succeed without the topic, so for a sink this may first show when rows are written.
trigger: Reading from or producing to a topic that is absent, or has fewer partitions than before.
situations:
  - The topic was deleted, or recreated with fewer partitions.
  - A sink's topic was never created, and the brokers do not create topics automatically.
solutions:
  - risk: read-only
    text: >-
      With the connector's credentials, see whether the topic exists and which partitions it has.
    command: kcat -b <broker> -L -t <topic>
    runs_on: shell
  - risk: read-only
    text: Compare the topic's partitions in Kafka with those that sources hold.
    command: SELECT DISTINCT source_id, split_id FROM rw_catalog.rw_actor_splits;
    runs_on: RisingWave
    when: {role: [source]}
  - risk: changes-cluster
    text: >-
      Create the topic, or add partitions up to the former count. A recreated topic starts again at
      offset 0, which no longer fits a source's saved offsets.
    when: {role: [source]}
  - risk: changes-cluster
    text: >-
      Create the topic that the sink names, or add partitions up to the former count. The sink then
      sends its rows again.
    when: {role: [sink]}
  - risk: destructive
    text: If the old topic is gone for good, drop the source or table and define it anew.
    loses: Its offsets, its dependants and any rows that Kafka no longer holds.
    when: {role: [source]}
related:
  - {id: kafka-offset-out-of-range, relation: similar}
provenance: {origin: model-written, verified: true}
