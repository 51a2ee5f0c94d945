id: deadline-elapsed
area: cluster
severity: error
family: timeout
tags: [grpc, network]
messages:
  - template: 'deadline has elapsed'
    third_party: Tokio
    generic: true
    sites:
      - path: src/rpc_client/src/meta_client.rs
        line: 2630
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Timeout expired'
    third_party: tonic
    generic: true
example: |
  WARN risingwave_rpc_client: failed to create RPC client to compute-1:5688: transport error: tcp connect error: deadline has elapsed
meaning: >-
  An operation ran past the time allowed for it. The words are generic, so read what precedes them:
  after `tcp connect error`, no connection was made in time.
trigger: >-
  A timer around a connection attempt or a request fires first.
situations:
  - >-
    The peer's address is stale or firewalled, so connection attempts get no answer.
  - >-
    The peer, or this node, is too busy to respond in time.
solutions:
  - risk: read-only
    text: >-
      Test the port from the reporting node; a hang rather than a refusal suggests dropped packets.
    command: >-
      nc -vz -w 5 <peer_host> <peer_port>
    runs_on: shell
  - risk: read-only
    text: >-
      Compare the time of the error with CPU and network graphs of both sides.
  - risk: changes-cluster
    text: >-
      If the outside system never answers, let the meta and compute nodes through its firewall or IP
      allow list.
    when: {role: [source, sink]}
    unless: {says: [transport error, RPC client, ObjectStore, communicating with database]}
  - risk: interrupts
    text: >-
      For slow links from meta to compute nodes, raise `connect_timeout_secs` under
      `[meta.developer.stream_client_config]` and restart meta, which aborts foreground `CREATE`
      statements in progress.
    when: {node: [meta], says: [transport error, RPC client, meta server, exchange channel]}
    unless: {role: [source, sink]}
related:
  - {id: tcp-peer-unreachable, relation: similar}
provenance: {origin: model-written, verified: true}
