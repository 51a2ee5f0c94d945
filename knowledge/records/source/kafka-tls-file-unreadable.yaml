id: kafka-tls-file-unreadable
area: source
severity: error
family: configuration
tags: [kafka, tls, config]
messages:
  - template: 'ssl.ca.location failed: {reason}'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/source/reader.rs
        line: 109
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'ssl.certificate.location failed: {reason}'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/source/reader.rs
        line: 109
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'ssl.key.location failed: {reason}'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/source/reader.rs
        line: 109
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: failed to create SplitEnumerator: Kafka error: Client creation error: ssl.ca.location failed: error:05880002:x509 certificate routines::system lib
meaning: >-
  The Kafka client could not load a certificate or key file, so it was never created. The path is
  opened on RisingWave's own nodes, not where you run `psql`.
trigger: Building a Kafka client with a `properties.ssl.*.location` option.
situations:
  - The file is mounted on the meta node but not on every compute node, or the reverse.
  - >-
    The file is a Java keystore rather than PEM, or the key is encrypted and
    `properties.ssl.key.password` is missing.
solutions:
  - risk: read-only
    text: >-
      In the failing node's container, confirm that the file exists, is readable and begins with
      `-----BEGIN`.
  - risk: changes-cluster
    text: >-
      Mount the file at the same path on meta and compute nodes, and on frontends if you query a
      source directly.
  - risk: changes-cluster
    text: >-
      If a `CREATE` was refused, you can avoid files: replace the option with the matching
      `properties.ssl.*.pem`, with the key kept in a secret.
provenance: {origin: model-written, verified: true}
