id: kafka-sink-broker-unreachable
area: sink
severity: error
family: connectivity
tags: [sink, kafka, network]
symptom: true
messages:
  - template: cannot connect to kafka broker ({brokers})
    sites:
      - path: src/connector/src/sink/kafka.rs
        line: 399
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: config error: cannot connect to kafka broker (kafka-0.internal:9092)
meaning: >-
  The meta node could not fetch Kafka metadata while checking a new sink. A failed TLS or SASL
  handshake can end in this message too.
trigger: The reachability check of `CREATE SINK` with `connector = 'kafka'`.
situations:
  - >-
    `properties.bootstrap.server` says `localhost`, which inside a container is RisingWave itself.
  - The listener wants SASL or TLS, and the sink's security options do not match.
solutions:
  - risk: read-only
    text: >-
      Search the meta node's log for `librdkafka` at that time; those lines usually tell DNS, TLS
      and sign-in failures apart.
  - risk: read-only
    text: From the meta node's network, list the brokers and check the addresses they advertise.
    command: kcat -L -b <brokers>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Correct the address, `properties.security.protocol` or the `properties.sasl.*` options, and
      create the sink again.
references:
  - title: Sink to Kafka
    url: https://docs.risingwave.com/integrations/destinations/apache-kafka
provenance: {origin: model-written, verified: true}
