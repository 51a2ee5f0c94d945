id: pulsar-connection-failed
area: source
severity: error
family: connectivity
tags: [pulsar, source, sink, network]
messages:
  - template: 'connection error, retrying connection to {url} after {delay}ms'
    third_party: pulsar-rs
    sites:
      - path: src/connector/src/connector_common/common.rs
        line: 653
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'could not ping connection {connection} to the server at {url}'
    third_party: pulsar-rs
  - template: 'Connection error: error looking up URL'
    third_party: pulsar-rs
example: |
  ERROR rw-streaming pulsar::connection_manager: connection error, retrying connection to pulsar://broker-1:6650 after 640ms
meaning: >-
  The Pulsar client cannot reach a broker, or has lost it. `error looking up URL` usually means that
  the address has the wrong scheme, or its host name did not resolve.
trigger: >-
  The client opens a connection, or its keep-alive ping fails.
situations:
  - >-
    `service.url` works, but the lookup returns a broker address that only Pulsar's own network
    knows.
  - >-
    `service.url` lacks `pulsar://` or `pulsar+ssl://`, or the broker is restarting.
solutions:
  - risk: read-only
    text: >-
      Test the address in the log line, which may differ from `service.url`, from the node that
      logged it.
    command: nc -vz <broker_host> <broker_port>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Set the brokers' `advertisedAddress` to a reachable name. For a refused `CREATE`, you can
      instead point `service.url` at a Pulsar proxy.
related:
  - {id: pulsar-topic-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
