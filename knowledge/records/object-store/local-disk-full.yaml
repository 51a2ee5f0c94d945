id: local-disk-full
area: object-store
severity: critical
family: resource-limit
tags: [object-store, files]
messages:
  - template: 'No space left on device'
    third_party: Operating system
    generic: true
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Hummock error: ObjectStore failed with IO error: Unexpected (persistent) at write, context: { service: fs, path: hummock/9/3301.data } => no storage space, source: No space left on device (os error 28)
meaning: >-
  A filesystem that was being written to is out of space or inodes. The path or the wrapping error
  usually shows which, such as a local state store, the disk cache, query spill files or a database
  beside RisingWave.
trigger: A write fails with `ENOSPC`.
situations:
  - Single-node mode keeps all state on a small local volume.
  - >-
    The disk cache's `capacity_mb` is larger than its volume, or logs and core dumps share the disk.
solutions:
  - risk: read-only
    text: Find the full filesystem, on the host that reported the error.
    command: df -h; df -i
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Grow the volume or move logs and dumps elsewhere. Never remove files from the state directory
      by hand.
  - risk: changes-cluster
    text: >-
      If it is RisingWave's disk cache, keep `capacity_mb` of `[storage.data_file_cache]` and
      `[storage.meta_file_cache]` together below the volume's size.
    unless: {says: [db error, error returned from database, PSQLException]}
related:
  - {id: sst-empty-file, relation: causes}
provenance: {origin: model-written, verified: true}
