id: kafka-not-enough-replicas
area: sink
severity: error
family: external-system
tags: [kafka, sink]
messages:
  - template: 'Broker: Not enough in-sync replicas'
    third_party: librdkafka
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 965
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Broker: Message(s) written to insufficient number of in-sync replicas'
    third_party: librdkafka
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 965
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=58 error=Executor error: Sink error: Kafka error: Message production error: NotEnoughReplicas (Broker: Not enough in-sync replicas)
meaning: >-
  Kafka will not confirm the sink's write because the partition has fewer in-sync replicas than
  `min.insync.replicas`.
trigger: Producing while too many of a partition's replicas are down or lagging.
situations:
  - Broker maintenance on a topic whose replication factor equals its minimum.
solutions:
  - risk: read-only
    text: List the affected partitions.
    command: kafka-topics.sh --bootstrap-server <broker> --describe --under-min-isr-partitions
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Bring the missing brokers back, or add replicas so that their number exceeds the minimum.
related:
  - {id: kafka-message-timed-out, relation: causes}
provenance: {origin: model-written, verified: true}
