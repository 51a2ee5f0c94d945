id: grpc-stream-interrupted
area: cluster
severity: error
family: connectivity
tags: [grpc, network]
symptom: true
messages:
  - template: 'h2 protocol error: error reading a body from connection'
    third_party: tonic
    generic: true
    sites:
      - path: src/rpc_client/src/error.rs
        line: 30
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'error reading a body from connection'
    third_party: hyper
    generic: true
  - template: 'stream error received: {reason}'
    third_party: h2
    generic: true
example: |
  ERROR: Failed to run the query: gRPC request to compute service failed: Unknown error: h2 protocol error: error reading a body from connection
meaning: >-
  An HTTP stream ended before its reply was complete. The peer is another node or an outside
  service. Nodes keep long gRPC streams open between them, so one lost node can make several others
  log this together.
trigger: >-
  The peer closes the connection or resets the stream while it is being read.
situations:
  - >-
    A node was restarted, killed or scaled in.
  - >-
    A proxy or service mesh limits how long a gRPC stream may last.
solutions:
  - risk: read-only
    text: >-
      Find the peer that the surrounding lines have in common, and read its log from just before
      this time.
  - risk: read-only
    text: >-
      List recent failures; the earliest of a burst is the one to follow.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs ORDER BY timestamp DESC LIMIT
      20;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If it recurs on a fixed period with no restarts, look for a proxy that limits how long a
      stream may last, and bypass it.
related:
  - {id: tcp-broken-pipe, relation: similar}
  - {id: process-oom-killed, relation: follows-from}
provenance: {origin: model-written, verified: true}
