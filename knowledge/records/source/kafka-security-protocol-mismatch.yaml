id: kafka-security-protocol-mismatch
area: source
severity: error
family: configuration
tags: [kafka, tls, auth, config]
messages:
  - template: 'Disconnected while requesting ApiVersion: might be caused by incorrect security.protocol configuration'
    third_party: librdkafka
    sites:
      - path: src/connector/src/connector_common/common.rs
        line: 475
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Disconnected: verify that security.protocol is correctly configured, broker might require SASL authentication'
    third_party: librdkafka
    sites:
      - path: src/connector/src/connector_common/common.rs
        line: 475
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: connecting to a PLAINTEXT broker listener?
    third_party: librdkafka
    sites:
      - path: src/connector/src/connector_common/common.rs
        line: 475
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR librdkafka: librdkafka: FAIL [thrd:kafka:9094/bootstrap]: kafka:9094/bootstrap: Disconnected while requesting ApiVersion: might be caused by incorrect security.protocol configuration (connecting to a SSL listener?) or broker version is < 0.10 (see api.version.request)
meaning: >-
  The TCP connection was accepted, but it ended in or soon after the first exchange. Usually
  the client and the listener disagree about TLS or SASL; without `properties.security.protocol` the
  client speaks plaintext, unless the mechanism is `AWS_MSK_IAM`, which forces `SASL_SSL`.
trigger: Connecting to a Kafka listener with another protocol than the one it serves.
situations:
  - A managed Kafka service requires `SASL_SSL`, and only the user name and password were given.
  - The port belongs to a different listener than intended.
  - A proxy or Docker port accepts connections while the broker behind it is still starting.
solutions:
  - risk: read-only
    text: >-
      Find the port's protocol in the broker's `listener.security.protocol.map` or the provider's
      connection page.
  - risk: changes-cluster
    text: >-
      If a `CREATE` failed, repeat it with the listener's protocol in
      `properties.security.protocol`: `PLAINTEXT`, `SSL`, `SASL_PLAINTEXT` or `SASL_SSL`.
  - risk: changes-cluster
    text: >-
      Give an existing source the listener's protocol, unless it takes that from a connection
      object; for a table, use `ALTER TABLE`.
    command: >-
      ALTER SOURCE <source_name> CONNECTOR WITH (properties.security.protocol =
      '<listener_protocol>');
    runs_on: RisingWave
    when: {role: [source]}
    since: v2.5.0
  - risk: changes-cluster
    text: >-
      Give an existing sink the listener's protocol, unless it takes that from a connection object.
    command: >-
      ALTER SINK <sink_name> CONNECTOR WITH (properties.security.protocol = '<listener_protocol>');
    runs_on: RisingWave
    when: {role: [sink]}
    since: v2.7.3
  - risk: destructive
    text: >-
      This release cannot alter a sink's protocol, so drop an existing sink and create it with the
      listener's.
    loses: Undelivered changes; the new sink may also repeat rows.
    when: {role: [sink]}
    before: v2.7.3
related:
  - {id: kafka-response-too-large, relation: similar}
  - {id: kafka-tls-handshake-failed, relation: similar}
provenance: {origin: model-written, verified: true}
