id: kafka-topic-not-found
area: source
severity: error
family: not-found
tags: [kafka, source]
messages:
  - template: topic {topic} not found
    sites:
      - path: src/connector/src/source/kafka/enumerator.rs
        line: 613
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/source/kafka/enumerator.rs
        line: 617
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by these errors (recent errors listed first):
    1: failed to fetch metadata from kafka (kafka:9092)
    2: topic orders_v2 not found
meaning: >-
  Kafka answered, but listed no partitions for this topic. RisingWave does not look at the reason,
  so a topic that the user may not describe gives the same message as one that does not exist.
trigger: >-
  Creating or querying a Kafka source, or the meta node's periodic partition check.
situations:
  - The name is misspelt, or the producer has not created the topic yet.
  - The Kafka user has no ACL on the topic.
  - '`topic` holds a list or a pattern; a source reads exactly one topic.'
solutions:
  - risk: read-only
    text: >-
      Describe the topic with the source's own credentials, which shows the broker's real answer.
    command: kcat -b <broker> -L -t <topic>
    runs_on: shell
  - risk: changes-cluster
    text: Create the topic, or grant `Describe` and `Read` on it, and then repeat the statement.
related:
  - {id: kafka-topic-authorization-failed, relation: similar}
  - {id: kafka-unknown-topic-or-partition, relation: similar}
provenance: {origin: model-written, verified: true}
