id: tls-certificate-untrusted
area: cluster
severity: error
family: connectivity
tags: [tls, network]
messages:
  - template: 'invalid peer certificate: {reason}'
    third_party: rustls
    generic: true
  - template: 'certificate verify failed'
    third_party: OpenSSL
    generic: true
    sites:
      - path: src/meta/src/controller/mod.rs
        line: 128
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/meta/node/src/lib.rs:598:10: Connection Error: error:0A000086:SSL routines:tls_post_process_server_certificate:certificate verify failed
meaning: >-
  RisingWave rejected the certificate of a server it connected to. The usual reasons are an unknown
  issuer, an expired certificate, or a name that does not match the host.
trigger: >-
  A TLS handshake with the meta store, an object store or another outside system.
situations:
  - >-
    The server's certificate is self-signed or comes from a private authority.
  - >-
    The server is addressed by IP or by an alias that the certificate does not list.
solutions:
  - risk: read-only
    text: >-
      Look at the chain, names and dates that the server presents. Add `-starttls postgres` for
      PostgreSQL.
    command: >-
      openssl s_client -connect <peer_host>:<peer_port> -showcerts
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Have the server present a valid certificate for the name in use. For a private CA, try adding
      it to the image's trust store.
  - risk: changes-cluster
    text: With a private CA, mount its file on the meta and compute nodes and name it in the source.
    command: ALTER SOURCE <source_name> CONNECTOR WITH (properties.ssl.ca.location = '<ca_file>');
    runs_on: RisingWave
    when: {role: [source], connector: [kafka], says: [kafka]}
    unless: {says: [invalid peer certificate, confluent registry]}
    since: v2.8.4
  - risk: changes-cluster
    text: With a private CA, mount its file on the meta and compute nodes and name it in the sink.
    command: ALTER SINK <sink_name> CONNECTOR WITH (properties.ssl.ca.location = '<ca_file>');
    runs_on: RisingWave
    when: {role: [sink], connector: [kafka], says: [kafka]}
    unless: {says: [invalid peer certificate, confluent registry]}
    since: v2.8.4
  - risk: changes-cluster
    text: >-
      With a private CA, give its certificate as `ssl.root.cert` when you create the source or sink.
    when: {role: [source, sink], connector: [postgres], says: [postgres]}
  - risk: interrupts
    text: >-
      For a PostgreSQL meta store with a private CA, mount the CA file and put `sslrootcert=<file>`
      in `--sql-url-params`, or in the endpoint URL with `--backend sql`. Restarting meta aborts
      foreground `CREATE`s.
    when: {node: [meta]}
    unless: {role: [source, sink]}
  - risk: destructive
    text: >-
      If a connector needs another host name or CA option, and that option cannot be altered,
      recreate the source, table or sink with it.
    loses: Rows and read or write positions held by the dropped object, and its dependants.
    when: {role: [source, sink]}
    unless: {says: [transport error, RPC client, ObjectStore, communicating with database]}
provenance: {origin: model-written, verified: true}
