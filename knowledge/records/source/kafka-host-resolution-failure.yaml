id: kafka-host-resolution-failure
area: source
severity: error
family: connectivity
tags: [kafka, network, source, sink]
messages:
  - template: 'Resolve (Local: Host resolution failure)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Failed to resolve '{host}:{port}': {reason} (after {ms}ms in state CONNECT"
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Local: Host resolution failure'
    third_party: librdkafka
  - template: 'Host resolution failure'
    third_party: librdkafka
  - template: 'Failed to resolve ''{host}:{port}'': Name or service not known (after {ms}ms in state CONNECT'
    third_party: librdkafka
  - template: 'Failed to resolve ''{host}:{port}'': Temporary failure in name resolution (after {ms}ms in state CONNECT'
    third_party: librdkafka
  - template: 'Failed to resolve ''{host}:{port}'': nodename nor servname provided, or not known (after {ms}ms in state CONNECT'
    third_party: librdkafka
  - template: 'Failed to resolve ''{host}:{port}'': Name does not resolve (after {ms}ms in state CONNECT'
    third_party: librdkafka
  - template: 'Failed to resolve ''{host}:{port}'': No address associated with hostname (after {ms}ms in state CONNECT'
    third_party: librdkafka
example: |
  ERROR librdkafka: librdkafka: FAIL [thrd:kafka-1:9092/1]: kafka-1:9092/1: Failed to resolve 'kafka-1:9092': Name or service not known (after 4ms in state CONNECT)
meaning: >-
  A Kafka broker's host name has no DNS answer on the RisingWave node. The name usually comes from
  `properties.bootstrap.server`, from what a broker advertises, or from a PrivateLink endpoint.
trigger: The client opens a connection to a broker by a name that the node cannot look up.
situations:
  - Kafka advertises a Docker or Kubernetes name that only its own network knows.
  - A typo in the bootstrap list, or a forgotten source whose Kafka cluster is gone.
solutions:
  - risk: read-only
    text: Look the name up inside the container that logged the error.
    command: getent hosts <host>
    runs_on: shell
  - risk: read-only
    text: If you do not recognise the name, see which source mentions it.
    command: SELECT name, definition FROM rw_catalog.rw_sources WHERE definition LIKE '%<host>%';
    runs_on: RisingWave
    when: {role: [source]}
  - risk: read-only
    text: If you do not recognise the name, see which sink mentions it.
    command: SELECT name, definition FROM rw_catalog.rw_sinks WHERE definition LIKE '%<host>%';
    runs_on: RisingWave
    when: {role: [sink]}
  - risk: changes-cluster
    text: >-
      Make the name resolvable from meta and compute nodes, or set the brokers'
      `advertised.listeners` to names that are.
known_bugs:
  - {issue: 11315}
related:
  - {id: kafka-broker-transport-failure, relation: causes}
provenance: {origin: model-written, verified: true}
