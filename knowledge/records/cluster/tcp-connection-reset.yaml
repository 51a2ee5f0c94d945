id: tcp-connection-reset
area: cluster
severity: error
family: connectivity
tags: [network, grpc]
messages:
  - template: 'Connection reset by peer (os error {errno})'
    third_party: the operating system
    generic: true
  - template: 'connection error: connection reset'
    third_party: h2
    generic: true
    sites:
      - path: src/rpc_client/src/error.rs
        line: 27
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'connection reset'
    third_party: h2
    generic: true
example: |
  ERROR: Failed to run the query: gRPC request to meta service failed: Unknown error: transport error: connection error: connection reset
meaning: >-
  The other end aborted an open connection. If it was a RisingWave node, that process most likely
  died in mid-request; with an outside system, a proxy or load balancer may have cut the link.
trigger: >-
  A TCP reset arrives while RisingWave reads or writes.
situations:
  - >-
    The meta node or a compute node panicked or was killed for memory while serving the request.
  - >-
    A NAT gateway, mesh sidecar or load balancer dropped a connection that had been idle.
  - >-
    On a frontend, a SQL client or a port probe left without closing its session.
solutions:
  - risk: read-only
    text: >-
      Read the outside system's log at that time for a restart, a failover or a connection limit. If
      every attempt is reset, check that both sides agree on TLS.
    when: {role: [source, sink]}
    unless: {says: [transport error, RPC client, ObjectStore, communicating with database]}
  - risk: read-only
    text: >-
      Check the object store's health, and any proxy before it. RisingWave retries most requests, so
      a few resets do no harm.
    when: {says: [ObjectStore, object_store]}
  - risk: read-only
    text: >-
      See whether the database, which may be the meta store, restarted or failed over then.
    when: {says: [communicating with database, sqlx, sea_orm]}
  - risk: read-only
    text: >-
      A SQL client or a port probe left without closing its session. Ignore it unless clients report
      errors.
    when: {says: [error when reading message]}
  - risk: read-only
    text: >-
      See whether a RisingWave node restarted at that moment; its previous log may hold the real
      error.
    command: >-
      SELECT id, type, host, started_at FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
    unless: {role: [source, sink]}
  - risk: read-only
    text: >-
      If a DDL statement failed with this, look in `SHOW JOBS` and the catalog before you repeat it:
      the request may have been applied.
    when: {says: [transport error, RPC client, meta server, exchange channel]}
  - risk: changes-cluster
    text: >-
      If nothing restarted and resets come at regular intervals, raise the idle timeout of whatever
      sits between the two sides.
related:
  - {id: process-oom-killed, relation: follows-from}
  - {id: tcp-broken-pipe, relation: similar}
references:
  - title: "A reset on a request to the meta node"
    url: https://github.com/risingwavelabs/risingwave/issues/17143
provenance: {origin: model-written, verified: true}
