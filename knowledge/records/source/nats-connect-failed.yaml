id: nats-connect-failed
area: source
severity: error
family: connectivity
tags: [nats, network, source, sink]
messages:
  - template: build nats client error
    sites:
      - path: src/connector/src/connector_common/common.rs
        line: 1004
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Nats connection status is not connected, current status is {status}
    sites:
      - path: src/connector/src/source/nats/enumerator/mod.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: failed to create SplitEnumerator: Nats error: build nats client error
meaning: >-
  RisingWave has no working connection to the NATS server. The first connection failed, or the meta
  node's periodic check found an existing one broken.
trigger: A NATS source or sink connects to the addresses in `server_url`.
situations:
  - The server is down, or the address is not reachable from the nodes.
  - '`connect_mode` is `plain`, so the credentials that the server demands are not sent.'
solutions:
  - risk: read-only
    text: Connect from RisingWave's network with the same account.
    command: nats --server <server_url> account info
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Restore the server, or correct a refused `CREATE`: `user_and_password` mode takes `username`
      and `password`, and `credential` mode takes `jwt` and `nkey`.
  - risk: destructive
    text: >-
      To change the address or login options of an existing NATS source, table or sink, drop and
      recreate it.
    loses: >-
      Whatever depends on it, a table's rows, and a sink's undelivered changes.
related:
  - {id: nats-stream-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
