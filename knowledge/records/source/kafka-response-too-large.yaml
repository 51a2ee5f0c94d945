id: kafka-response-too-large
area: source
severity: error
family: configuration
tags: [kafka, config, tls]
messages:
  - template: 'Invalid response size {size} (0..{limit}): increase receive.message.max.bytes'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'BadMessage (Local: Bad message format)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR librdkafka: librdkafka: FAIL [thrd:kafka:8082/bootstrap]: kafka:8082/bootstrap: Receive failed: Invalid response size 1213486160 (0..100000000): increase receive.message.max.bytes
meaning: >-
  The Kafka client got a reply that it cannot take as a Kafka response. Despite the hint to raise a
  limit, a huge size usually means other bytes were read as a length: 1213486160 spells `HTTP`, and
  values near 352518912 are a TLS alert.
trigger: >-
  A reply is malformed, or announces more than `receive.message.max.bytes`.
situations:
  - The port belongs to a REST proxy, schema registry or HTTP ingress.
  - A plaintext client reached a TLS listener.
  - A fetch really is that large, because the topic holds very big batches.
solutions:
  - risk: read-only
    text: >-
      Confirm that the bootstrap and advertised ports speak the Kafka protocol, and whether they use
      TLS.
  - risk: changes-cluster
    text: >-
      If the listener uses TLS, correct `properties.security.protocol`.
  - risk: changes-cluster
    text: >-
      If the size is only somewhat over the limit, raise the limit; for a table, use `ALTER TABLE`.
    command: >-
      ALTER SOURCE <source_name> CONNECTOR WITH (properties.receive.message.max.bytes =
      '<more_bytes>');
    runs_on: RisingWave
    when: {role: [source]}
    since: v2.5.0
  - risk: changes-cluster
    text: If the size is only somewhat over the limit, raise the limit.
    command: >-
      ALTER SINK <sink_name> CONNECTOR WITH (properties.receive.message.max.bytes = '<more_bytes>');
    runs_on: RisingWave
    when: {role: [sink]}
    since: v2.5.0
  - risk: destructive
    text: >-
      A wrong port in `properties.bootstrap.server` cannot be altered: drop the source, table or
      sink, if it was created, and define it with the right one.
    loses: >-
      The object's progress and dependants, and a table's rows.
provenance: {origin: model-written, verified: true}
