id: kafka-connection-refused
area: source
severity: error
family: connectivity
tags: [kafka, network, source, sink]
messages:
  - template: 'Connect to ipv{version}#{address} failed: Connection refused (after {ms}ms in state CONNECT'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Connect to ipv{version}#{address} failed: Connection refused'
    third_party: librdkafka
example: |
  ERROR librdkafka: librdkafka: FAIL [thrd:localhost:9092/1]: localhost:9092/1: Connect to ipv4#127.0.0.1:9092 failed: Connection refused (after 1ms in state CONNECT)
meaning: >-
  Nothing accepted the connection at that Kafka address. It may not be the bootstrap address: after
  the first contact, the client normally dials the addresses that the brokers advertise.
trigger: A source or sink connects to a port where no broker listens.
situations:
  - >-
    The log shows `localhost` although you gave another host: the broker advertises `localhost`,
    which on a RisingWave node is that node.
  - >-
    The broker is stopped or restarting, or the port is the one mapped for the Docker host rather
    than for other containers.
solutions:
  - risk: read-only
    text: Ask Kafka which addresses it hands out, and compare them with the one in the message.
    command: kcat -b <bootstrap_server> -L
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Start the broker, or make the `advertised.listeners` entry of the listener in use an address
      that RisingWave can reach. If a `CREATE` was refused, check the port in its
      `properties.bootstrap.server`.
  - risk: destructive
    text: >-
      If an existing source, table or sink needs another bootstrap address, drop and recreate it:
      SQL's `ALTER` refuses that option.
    loses: >-
      Saved offsets, a table's rows and dependent jobs, or what a sink has yet to deliver.
known_bugs:
  - {issue: 8978}
related:
  - {id: kafka-all-brokers-down, relation: causes}
  - {id: kafka-host-resolution-failure, relation: similar}
provenance: {origin: model-written, verified: true}
