id: kafka-record-rejected
area: sink
severity: error
family: external-system
tags: [kafka, sink]
messages:
  - template: 'InvalidRecord (Broker: Broker failed to validate record)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 965
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=140 error=Executor error: Sink error: Kafka error: Message production error: InvalidRecord (Broker: Broker failed to validate record)
meaning: >-
  The broker received the sink's message and rejected it under a rule of the topic.
trigger: A produced record fails the broker's validation.
situations:
  - >-
    The topic is compacted, and an append-only sink without `primary_key` sends messages that have
    no key.
  - Broker-side schema validation is on, and the sink writes plain JSON without a schema id.
solutions:
  - risk: read-only
    text: Read the topic's `cleanup.policy` and validation settings.
    command: >-
      kafka-configs.sh --bootstrap-server <broker> --describe --all --entity-type topics
      --entity-name <topic>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Create a sink that fits the topic: with `primary_key` for a compacted one, or with Avro or
      Protobuf and `schema.registry` for a validated one. By default it sends the existing rows
      again.
  - risk: destructive
    text: Drop the failing sink when its replacement runs.
    command: DROP SINK <sink_name>;
    runs_on: RisingWave
    loses: Changes that it had buffered and not yet delivered.
provenance: {origin: model-written, verified: true}
