id: kafka-connection-setup-timeout
area: source
severity: error
family: timeout
tags: [kafka, network, source, sink]
messages:
  - template: Connection setup timed out in state {state}
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Connect to ipv{version}#{address} failed: Connection timed out (after {ms}ms in state CONNECT'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN librdkafka: librdkafka: FAIL [thrd:sasl_ssl://b1.example.net:9092/1]: sasl_ssl://b1.example.net:9092/1: Connection setup timed out in state CONNECT (after 30011ms in state CONNECT)
meaning: >-
  A connection to a Kafka broker was not ready in time. State `CONNECT` means TCP itself got no
  answer; a later state means the TLS, version or SASL exchange stalled.
trigger: >-
  Packets to or from the broker are dropped, or the broker is too busy to complete a handshake.
situations:
  - A security group, IP allow list or missing route blocks RisingWave's nodes.
  - >-
    With PrivateLink, a broker's advertised address is not mapped to the endpoint, so the client
    dials it directly.
solutions:
  - risk: read-only
    text: Try the broker's exact host and port from the node that logged it.
    command: nc -vz -w 5 <broker_host> <broker_port>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Open the path to every broker for both meta and compute nodes.
  - risk: changes-cluster
    text: >-
      Only if handshakes do finish, but slowly, raise
      `properties.socket.connection.setup.timeout.ms`.
  - risk: destructive
    text: >-
      With PrivateLink, list every broker and give each an entry in `privatelink.targets`. `ALTER`
      cannot change these; to do it in SQL, drop and recreate the source, table or sink.
    loses: >-
      The object's progress and stored rows, and its dependent jobs.
related:
  - {id: kafka-broker-transport-failure, relation: causes}
provenance: {origin: model-written, verified: true}
