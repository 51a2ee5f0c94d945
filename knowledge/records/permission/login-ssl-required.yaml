id: login-ssl-required
area: permission
severity: error
family: configuration
tags: [tls, auth, session]
messages:
  - template: "SSL connection is required but not established"
    sites:
      - path: src/utils/pgwire/src/pg_protocol.rs
        line: 722
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  psql: error: connection to server at "risingwave", port 4566 failed: FATAL: Failed to start a new session: SSL connection is required but not established
meaning: >-
  The frontend accepts only encrypted sessions, and this client connected in plain text.
trigger: >-
  A session starts without TLS while the frontend runs with `RW_SSL_ENFORCE` on.
situations:
  - >-
    The client has `sslmode=disable`, or its driver does not try TLS by default.
  - >-
    A proxy ends TLS and forwards the connection unencrypted.
solutions:
  - risk: read-only
    text: >-
      Connect with TLS.
    command: psql "host=<frontend_host> port=4566 dbname=dev user=<user> sslmode=require"
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Set `sslmode=require` in the application, and make any proxy pass TLS through or encrypt
      again.
references:
  - title: "Securing connections with TLS"
    url: https://docs.risingwave.com/operate/secure-connections-with-ssl-tls
provenance: {origin: model-written, verified: true}
