id: notification-unexpected
area: cluster
severity: critical
family: broken-invariant
tags: [meta, panic, upgrade]
messages:
  - template: "invalid notification info: {info}"
    sites:
      - path: src/compute/src/observer/observer_manager.rs
        line: 62
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/storage/compactor/src/compactor_observer/observer_manager.rs
        line: 66
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/storage/src/hummock/observer_manager.rs
        line: 98
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "error type notification"
    sites:
      - path: src/compute/src/observer/observer_manager.rs
        line: 62
        commit: f07678212a8f5ffeaab0453db4b321720cadff42
        release: v2.6.0
  - template: "receiving a snapshot in the middle is unsupported now {response}"
    sites:
      - path: src/frontend/src/observer/observer_manager.rs
        line: 85
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/compute/src/observer/observer_manager.rs:62:21:
  invalid notification info: Snapshot
meaning: >-
  A node panicked on a message from meta that it has no handler for. Usually that is a second full
  snapshot, or a kind of message not meant for this node.
trigger: >-
  The unexpected message arrives on the node's notification stream.
situations:
  - >-
    The node had just subscribed again after the stream broke; `Snapshot` points to this.
  - >-
    Meta and the node run different releases.
solutions:
  - risk: read-only
    text: >-
      Look above the panic for `Stream of notification terminated` or `Receives meta's notification
      err`. If either is there, find out why the link to meta broke.
  - risk: read-only
    text: >-
      Check that `rw_version` is the same for all rows of `rw_catalog.rw_worker_nodes`.
  - risk: interrupts
    text: >-
      Restart the node, which then loads a fresh snapshot. If it happens often, upgrade and report
      it.
known_bugs:
  - {issue: 23277}
  - {issue: 25725}
related:
  - {id: notification-stream-lost, relation: follows-from}
provenance: {origin: model-written, verified: true}
