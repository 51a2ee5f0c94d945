id: kafka-message-too-large
area: sink
severity: error
family: resource-limit
tags: [kafka, sink]
messages:
  - template: 'MessageSizeTooLarge (Broker: Message size too large)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 965
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=77 error=Executor error: Sink error: Kafka error: Message production error: MessageSizeTooLarge (Broker: Message size too large)
meaning: >-
  An encoded row, or a batch of them, is over a Kafka size limit. The text says `Broker` even when
  the producer's own limit, 1,000,000 bytes by default, refused it. An oversized row comes back
  when the sink retries.
trigger: >-
  The sink produces more than `properties.message.max.bytes` or the topic's `max.message.bytes`
  allows.
situations:
  - A `jsonb`, text or aggregated array column has grown for one key.
  - '`FORMAT DEBEZIUM` puts both the old and the new row into one message.'
solutions:
  - risk: read-only
    text: Read the topic's `max.message.bytes`.
    command: >-
      kafka-configs.sh --bootstrap-server <broker> --describe --all --entity-type topics
      --entity-name <topic>
    runs_on: shell
  - risk: changes-cluster
    text: If the topic's limit is under the size of your largest row, raise it.
    command: >-
      kafka-configs.sh --bootstrap-server <broker> --alter --entity-type topics --entity-name
      <topic> --add-config max.message.bytes=<more_bytes>
    runs_on: shell
  - risk: changes-cluster
    text: Raise the producer's limit to match the topic's.
    command: ALTER SINK <sink_name> CONNECTOR WITH (properties.message.max.bytes = '<more_bytes>');
    runs_on: RisingWave
    since: v2.4.0
prevention:
  - Bound or leave out columns of unlimited size in the sink's query.
provenance: {origin: model-written, verified: true}
