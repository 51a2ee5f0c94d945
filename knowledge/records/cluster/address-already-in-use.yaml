id: address-already-in-use
area: cluster
severity: critical
family: conflict
tags: [startup, network]
messages:
  - template: 'Address already in use'
    third_party: the operating system
    generic: true
    sites:
      - path: src/common/metrics/src/monitor/connection.rs
        line: 636
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked: failed to bind `grpc-meta-leader-service` to `127.0.0.1:5690`: Address already in use (os error 98)
meaning: >-
  A node could not open one of its ports because another socket holds it. Besides the main port, a
  node may bind others, such as for metrics or the dashboard.
trigger: >-
  Start-up, when the node binds its listeners.
situations:
  - >-
    An earlier RisingWave process or container is still running.
  - >-
    Two nodes on one host use the same default ports.
solutions:
  - risk: read-only
    text: >-
      See which process holds the port. Usual ones are 4566 (SQL), 5690 (meta), 5691 (dashboard) and
      5688 (compute).
    command: >-
      ss -ltnp
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Stop the leftover process, or give this node its own `--listen-addr` and
      `--prometheus-listener-addr`. Meta also has `--dashboard-host`, and a frontend has
      `--frontend-rpc-listener-addr` (6786) and `--webhook-listen-addr` (4560).
provenance: {origin: model-written, verified: true}
