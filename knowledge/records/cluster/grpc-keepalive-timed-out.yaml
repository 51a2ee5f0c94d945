id: grpc-keepalive-timed-out
area: cluster
severity: error
family: timeout
tags: [grpc, network]
messages:
  - template: 'keep-alive timed out'
    third_party: hyper
    generic: true
    sites:
      - path: src/rpc_client/src/meta_client.rs
        line: 2629
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_common_service::observer_manager: gRPC request to meta service failed: transport error: http2 error: keep-alive timed out: operation timed out
meaning: >-
  The peer did not answer an HTTP/2 ping, so the connection was given up.
trigger: >-
  A connection stays open but no reply comes over it.
situations:
  - >-
    The peer's machine vanished, or the network was cut, without closing its sockets.
  - >-
    One of the two processes was frozen or starved of CPU.
solutions:
  - risk: read-only
    text: >-
      Check both ends for CPU throttling, swapping, or a gap in their log timestamps.
  - risk: read-only
    text: >-
      Check that every node is back as `RUNNING` in `SHOW CLUSTER`.
    unless: {role: [source, sink]}
  - risk: interrupts
    text: >-
      Give a starved node more CPU, or restart one that stays unresponsive; that can abort
      foreground `CREATE`s.
    unless: {role: [source, sink]}
related:
  - {id: worker-expired, relation: causes}
provenance: {origin: model-written, verified: true}
