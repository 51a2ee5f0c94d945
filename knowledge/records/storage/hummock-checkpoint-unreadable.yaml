id: hummock-checkpoint-unreadable
area: storage
severity: critical
family: corrupt-state
tags: [hummock, meta, startup]
messages:
  - template: 'checkpoint checksum mismatch: expected {expected}, got {actual}'
    sites:
      - path: src/meta/src/hummock/manager/checkpoint.rs
        line: 123
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to decode legacy checkpoint'
    sites:
      - path: src/meta/src/hummock/manager/checkpoint.rs
        line: 163
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to decode checkpoint envelope payload'
    sites:
      - path: src/meta/src/hummock/manager/checkpoint.rs
        line: 140
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'checkpoint missing required field `version`'
    sites:
      - path: src/meta/src/hummock/manager/checkpoint.rs
        line: 142
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'legacy checkpoint missing required field `version`'
    sites:
      - path: src/meta/src/hummock/manager/checkpoint.rs
        line: 165
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  called `Result::unwrap()` on an `Err` value: checkpoint checksum mismatch: expected 0x51c3aa09e1d2f7b4, got 0x9be0127745ac03d1
meaning: >-
  The meta node cannot read the Hummock version checkpoint, the object that lists all data files. It
  cannot start without it.
trigger: At start-up, the object `checkpoint/0` in the data directory fails to verify or decode.
situations:
  - The object was truncated or altered while the bucket was copied.
  - The object store returned damaged data.
solutions:
  - risk: read-only
    text: >-
      Download `checkpoint/0`, and compare its size and history with the source bucket or earlier
      versions. Do not remove it.
  - risk: interrupts
    text: >-
      If the bucket is a copy that the cluster has not yet run on, stop the cluster and copy
      `checkpoint/0` again, as it was when the meta store was copied.
  - risk: destructive
    text: >-
      With no good copy of the checkpoint, restore a meta backup into an empty meta store with
      `risectl meta restore-meta`, which writes a new checkpoint.
    loses: All DDL and data committed after that backup.
references:
  - title: 'Meta backup and restore'
    url: https://docs.risingwave.com/operate/meta-backup
provenance: {origin: model-written, verified: true}
