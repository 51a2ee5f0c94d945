id: mqtt-connect-failed
area: source
severity: error
family: connectivity
tags: [mqtt, network, source]
messages:
  - template: Failed to connect to mqtt broker
    sites:
      - path: src/connector/src/source/mqtt/enumerator/mod.rs
        line: 152
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Failed to fetch splits to topic {topic}: {error}'
    sites:
      - path: src/connector/src/source/mqtt/enumerator/mod.rs
        line: 79
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector::source::mqtt::enumerator: Failed to fetch splits to topic sensors/#: I/O: connection closed by peer
meaning: >-
  The meta node's connection to the MQTT broker failed or was not accepted within about ten seconds.
  The connector uses MQTT 5.
trigger: The connection check for a new or existing MQTT source.
situations:
  - The broker supports only MQTT 3.1.1, or rejects the user.
  - The port needs TLS, but `url` does not begin with `ssl://` or `mqtts://`.
solutions:
  - risk: read-only
    text: >-
      Look for the reason in a `Failed to fetch splits` line of the meta log (a timeout leaves
      none), and try the same protocol version by hand.
    command: mosquitto_sub -V 5 -h <broker_host> -p <broker_port> -t <topic> -d
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Enable MQTT 5 on the broker, or correct `url`, `username`, `password` or `tls.ca` in the
      refused `CREATE`.
  - risk: destructive
    text: >-
      An existing MQTT source or table cannot have its address, login or TLS options altered; to
      change them, drop it and create it again.
    loses: >-
      Its dependants, a table's rows, and messages published in between.
related:
  - {id: mqtt-session-taken-over, relation: similar}
provenance: {origin: model-written, verified: true}
