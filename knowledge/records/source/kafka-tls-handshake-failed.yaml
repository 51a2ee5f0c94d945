id: kafka-tls-handshake-failed
area: source
severity: error
family: authentication
tags: [kafka, tls, auth]
messages:
  - template: 'SSL handshake failed: {reason} (after {ms}ms in state SSL_HANDSHAKE'
    third_party: librdkafka
    sites:
      - path: src/connector/src/connector_common/common.rs
        line: 475
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: broker certificate could not be verified, verify that ssl.ca.location is correctly configured or root CA certificates are installed
    third_party: librdkafka
    sites:
      - path: src/connector/src/connector_common/common.rs
        line: 475
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'SSL (Local: SSL error)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR librdkafka: librdkafka: FAIL [thrd:ssl://kafka:9093/bootstrap]: ssl://kafka:9093/bootstrap: SSL handshake failed: error:0A000086:SSL routines::certificate verify failed: broker certificate could not be verified, verify that ssl.ca.location is correctly configured or root CA certificates are installed
meaning: >-
  TLS with a Kafka broker failed. `certificate verify failed` means the client distrusts the
  broker's certificate; an `alert` usually means the broker objected, often to a missing client
  certificate.
trigger: A source or sink opens an `SSL` or `SASL_SSL` connection.
situations:
  - The broker uses a private CA that the RisingWave nodes do not have.
  - The certificate has expired, or does not list the host name that the client dials.
  - The listener demands mutual TLS.
solutions:
  - risk: read-only
    text: Check the issuer, dates and names of the certificate that the broker presents.
    command: openssl s_client -connect <broker_host>:<broker_port> -showcerts
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Unless the mechanism is `AWS_MSK_IAM`, which ignores TLS options, supply the CA as text in
      `properties.ssl.ca.pem`. For mutual TLS add `properties.ssl.certificate.pem` and
      `properties.ssl.key.pem`.
  - risk: changes-cluster
    text: If the name or dates are wrong, reissue the broker's certificate.
related:
  - {id: kafka-tls-file-unreadable, relation: similar}
provenance: {origin: model-written, verified: true}
