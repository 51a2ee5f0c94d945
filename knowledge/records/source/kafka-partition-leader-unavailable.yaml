id: kafka-partition-leader-unavailable
area: source
severity: warning
family: external-system
tags: [kafka, source, sink]
messages:
  - template: 'NotLeaderForPartition (Broker: Not leader for partition)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/enumerator.rs
        line: 362
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'LeaderNotAvailable (Broker: Leader not available)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/enumerator.rs
        line: 362
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_meta::stream::source_manager::worker: error happened when tick from connector source worker error=Kafka error: Meta data fetch error: NotLeaderForPartition (Broker: Not leader for partition)
meaning: >-
  The broker that was asked does not lead the partition, or no broker does at the moment. During a
  leader change this usually passes quickly.
trigger: >-
  An offset look-up or a write coincides with a leader election, or is routed to the wrong broker.
situations:
  - A rolling restart of Kafka, or a topic created a moment ago.
  - >-
    If it persists: several brokers' addresses lead to one broker, through a shared load balancer
    port or a wrong PrivateLink mapping.
solutions:
  - risk: read-only
    text: Look for partitions without a leader.
    command: kafka-topics.sh --bootstrap-server <broker> --describe --unavailable-partitions
    runs_on: shell
  - risk: changes-cluster
    text: Run a failed DDL statement again once leaders have settled.
  - risk: changes-cluster
    text: >-
      If it never clears, give each broker its own advertised address and load balancer port.
  - risk: destructive
    text: >-
      If `privatelink.targets` does not follow the order of the broker list, recreate the source,
      table or sink with it corrected, as it cannot be altered.
    loses: >-
      The old object's offsets or undelivered output, rows stored in a table, and jobs built on it.
provenance: {origin: model-written, verified: true}
