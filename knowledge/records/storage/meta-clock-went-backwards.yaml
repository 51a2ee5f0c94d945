id: meta-clock-went-backwards
area: storage
severity: error
family: configuration
tags: [meta, hummock]
messages:
  - template: 'unexpected decreasing now, old={old}, new={new}'
    sites:
      - path: src/meta/src/hummock/manager/gc.rs
        line: 386
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Internal error: unexpected decreasing now, old=1780000460, new=1780000412
meaning: >-
  The meta node's clock is earlier than a time it has already used. Hummock relies on that clock to
  judge which files are safe to delete, so operations that need it fail until it catches up. Both
  numbers are Unix seconds.
trigger: >-
  The system time is read for garbage collection or a commit check, and is below the last value.
situations:
  - NTP stepped the clock back, or a VM resumed from a snapshot.
  - The meta node moved to a host whose clock is slower.
solutions:
  - risk: read-only
    text: Subtract `new` from `old` for the length of the wait, and check the host's time sync.
    command: timedatectl status
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Correct the clock if it is behind. If it used to be ahead, the error ends when real time
      passes `old`.
provenance: {origin: model-written, verified: true}
