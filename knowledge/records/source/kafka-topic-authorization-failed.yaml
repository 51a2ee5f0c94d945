id: kafka-topic-authorization-failed
area: source
severity: error
family: permission
tags: [kafka, auth, source, sink]
messages:
  - template: 'TopicAuthorizationFailed (Broker: Topic authorization failed)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Fetch from broker {broker_id} failed: Broker: Topic authorization failed'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Broker: Topic authorization failed'
    third_party: librdkafka
example: |
  ERROR risingwave_stream::executor::source::reader_stream: stream source reader error error=Kafka error: Message consumption error: TopicAuthorizationFailed (Broker: Topic authorization failed)
meaning: >-
  Kafka denies the connector's user this operation on the topic. The DDL may have succeeded
  regardless.
trigger: A source fetches without `Read`, or a sink produces without `Write`.
situations:
  - The ACL grants `Describe` alone, or covers a prefix that this topic lacks.
  - An MSK IAM policy omits `kafka-cluster:ReadData` or `kafka-cluster:WriteData`.
solutions:
  - risk: read-only
    text: List the rules that apply to the topic.
    command: >-
      kafka-acls.sh --bootstrap-server <broker> --list --topic <topic> --resource-pattern-type match
    runs_on: shell
  - risk: changes-cluster
    text: Let the source's user read the topic.
    command: >-
      kafka-acls.sh --bootstrap-server <broker> --add --allow-principal User:<kafka_user>
      --operation Read --topic <topic>
    runs_on: shell
    when: {role: [source]}
  - risk: changes-cluster
    text: Let the sink's user write to the topic.
    command: >-
      kafka-acls.sh --bootstrap-server <broker> --add --allow-principal User:<kafka_user>
      --operation Write --topic <topic>
    runs_on: shell
    when: {role: [sink]}
related:
  - {id: kafka-group-authorization-failed, relation: similar}
provenance: {origin: model-written, verified: true}
