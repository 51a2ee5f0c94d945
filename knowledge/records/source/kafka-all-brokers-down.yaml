id: kafka-all-brokers-down
area: source
severity: error
family: connectivity
tags: [kafka, network, source, sink]
messages:
  - template: 'AllBrokersDown (Local: All broker connections are down)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Local: All broker connections are down'
    third_party: librdkafka
example: |
  ERROR risingwave_stream::executor::source::reader_stream: build stream source reader error, retry in 1s error=Kafka error: Meta data fetch error: AllBrokersDown (Local: All broker connections are down) source_name="orders"
meaning: >-
  This Kafka client has lost, or never made, its connection to every broker it knows. It describes
  the client's view, so the brokers themselves may be healthy.
trigger: The last of a client's broker connections fails.
situations:
  - A Kafka outage, or the restart of a single-broker cluster.
  - >-
    The source was created but reads nothing: the meta node, which validates it, can connect, and
    the compute nodes cannot.
  - Every connection fails at the TLS or SASL step.
solutions:
  - risk: read-only
    text: >-
      Read the `librdkafka` lines just before this one on the same node; they name each broker and
      its failure.
    unless: {says: ['FAIL [thrd']}
  - risk: read-only
    text: >-
      Test the broker addresses from a compute node, and compare its network rules, certificate
      files and cloud role with the meta node's.
  - risk: changes-cluster
    text: >-
      Restore the brokers or the route. The client reconnects by itself: a source carries on from
      its saved offsets, and a sink sends its rows again.
known_bugs:
  - {issue: 22316}
related:
  - {id: kafka-broker-transport-failure, relation: similar}
  - {id: kafka-sasl-authentication-failed, relation: follows-from}
provenance: {origin: model-written, verified: true}
