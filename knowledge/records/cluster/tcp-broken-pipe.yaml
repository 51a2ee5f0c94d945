id: tcp-broken-pipe
area: cluster
severity: error
family: connectivity
tags: [network, grpc]
messages:
  - template: 'stream closed because of a broken pipe'
    third_party: h2
    generic: true
    sites:
      - path: src/rpc_client/src/error.rs
        line: 27
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'connection closed because of a broken pipe'
    third_party: h2
    generic: true
  - template: 'Broken pipe (os error 32)'
    third_party: the operating system
    generic: true
example: |
  ERROR: Failed to run the query: Scheduler error: gRPC request to compute service failed: Unknown error: transport error: connection error: stream closed because of a broken pipe
meaning: >-
  RisingWave used a connection that had already been closed. The message does not say why; between
  nodes, the peer's log is the first place to look.
trigger: >-
  A request or stream is still in flight when its connection ends.
situations:
  - >-
    A compute node crashed or was killed while a query or a streaming exchange was using it.
  - >-
    A SQL client or an outside system hung up before RisingWave had finished sending.
solutions:
  - risk: read-only
    text: >-
      See in the outside system's log why it hung up: a restart, an idle timeout, or a request that
      was too large.
    when: {role: [source, sink]}
    unless: {says: [transport error, RPC client, ObjectStore, communicating with database]}
  - risk: read-only
    text: >-
      Look for a RisingWave node with a recent `started_at`, and read what it logged before that
      time.
    command: SELECT host, type, started_at FROM rw_catalog.rw_worker_nodes ORDER BY started_at DESC;
    runs_on: RisingWave
    unless: {role: [source, sink]}
  - risk: read-only
    text: >-
      If it was a query, run it once more. If a compute node dies each time, the query is probably
      exhausting its memory or hitting a panic.
    unless: {role: [source, sink]}
  - risk: read-only
    text: >-
      If both ends stayed up, check the network path and any service mesh for connection age or idle
      limits.
related:
  - {id: process-oom-killed, relation: follows-from}
references:
  - title: "Queries that fail with a broken pipe"
    url: https://github.com/risingwavelabs/risingwave/issues/21041
provenance: {origin: model-written, verified: true}
