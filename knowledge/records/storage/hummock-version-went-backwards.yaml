id: hummock-version-went-backwards
area: storage
severity: critical
family: broken-invariant
tags: [hummock, meta, panic]
messages:
  - template: 'pinning a older version {new_version}. Current is {current_version}'
    sites:
      - path: src/storage/src/hummock/local_version/pinned_version.rs
        line: 117
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/storage/src/hummock/local_version/pinned_version.rs
        line: 139
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/storage/src/hummock/local_version/pinned_version.rs:115:9:
  pinning a older version 5120. Current is 5377
meaning: >-
  A node was sent a Hummock version older than the one it already uses. Versions only move forward,
  so it aborts. Either updates arrived out of order or the meta node's state went back in time.
trigger: The node applies a version update, typically after reconnecting to the meta node.
situations:
  - The notification stream broke and was subscribed again.
  - >-
    The meta store was restored, or failed over to a lagging replica, while compute nodes kept
    running.
solutions:
  - risk: read-only
    text: Ask whether the meta store was restored or failed over, and read the meta node's version.
    command: SELECT DISTINCT version_id FROM rw_catalog.rw_hummock_current_version;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      Restart the remaining compute nodes so that they load the meta node's version. If the meta
      store did lose commits, expect missing-object errors and verify recent data.
prevention:
  - Stop every node before restoring a meta backup.
known_bugs:
  - issue: 7472
provenance: {origin: model-written, verified: true}
