id: kafka-broker-transport-failure
area: source
severity: error
family: connectivity
tags: [kafka, network, source, sink]
messages:
  - template: 'BrokerTransportFailure (Local: Broker transport failure)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Local: Broker transport failure'
    third_party: librdkafka
example: |
  ERROR: Failed to run the query
  Caused by these errors (recent errors listed first):
    1: failed to fetch metadata from kafka (kafka-0.internal:9092)
    2: Meta data fetch error: BrokerTransportFailure (Local: Broker transport failure)
meaning: >-
  The Kafka client had no working connection to a broker. The code does not say why: a wrong
  address, a firewall, and a failed TLS or SASL handshake can each end here.
trigger: >-
  Creating a Kafka source or sink, or a later request, while no broker connection can be set up in
  time.
situations:
  - >-
    The address works from your machine but not from RisingWave's nodes, such as `localhost` inside
    a container.
  - '`properties.security.protocol` or the SASL options do not fit the listener on that port.'
  - >-
    A distant broker needs longer than the 5 seconds that `properties.sync.call.timeout` allows by
    default.
solutions:
  - risk: read-only
    text: >-
      Search the meta node's log (for DDL) or the compute node's (for a running job) for
      `librdkafka` lines at that time. One with `FAIL` usually gives the real reason.
    unless: {says: ['FAIL [thrd']}
  - risk: read-only
    text: >-
      From RisingWave's network, list the brokers with the same security settings. Every address in
      the answer must be reachable too.
    command: kcat -b <broker> -L
    runs_on: shell
  - risk: changes-cluster
    text: >-
      If a `CREATE` failed, correct the address or security options and run it again. For a slow
      link, add `properties.sync.call.timeout = '30s'`.
related:
  - {id: kafka-connection-refused, relation: follows-from}
  - {id: kafka-security-protocol-mismatch, relation: follows-from}
references:
  - title: Kafka source options
    url: https://docs.risingwave.com/ingestion/sources/kafka-config
provenance: {origin: model-written, verified: true}
