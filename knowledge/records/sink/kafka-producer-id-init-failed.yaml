id: kafka-producer-id-init-failed
area: sink
severity: error
family: external-system
tags: [kafka, sink, upgrade]
messages:
  - template: 'Failed to initialize Producer ID: {reason}'
    third_party: librdkafka
    sites:
      - path: src/connector/src/sink/kafka.rs
        line: 475
        commit: 91621f689241b9d97081dd4fa1ca18f4972deda1
        release: v0.1.17
example: |
  ERROR: QueryError: internal error: Actor 12 exit unexpectedly: Executor error: Sink error: Kafka error: Transaction error: Failed to initialize Producer ID: Local: Timed out
meaning: >-
  An old Kafka sink could not begin transactions, because it got no producer id from the transaction
  coordinator.
trigger: Starting a transactional Kafka sink on an early release, such as v0.1.17.
situations:
  - The brokers cannot be reached from the compute node.
  - >-
    A single-broker cluster cannot create its transaction log, which wants three replicas by
    default.
solutions:
  - risk: read-only
    text: >-
      Check the broker's log for errors about `__transaction_state`, and test the connection from
      the compute node.
  - risk: changes-cluster
    text: >-
      On a one-broker test cluster, set `transaction.state.log.replication.factor` and
      `transaction.state.log.min.isr` to 1.
  - risk: changes-cluster
    text: Move to a current RisingWave release, whose Kafka sink uses no transactions.
known_bugs:
  - {issue: 7499}
provenance: {origin: model-written, verified: true}
