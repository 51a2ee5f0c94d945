id: memory-store-object-missing
area: object-store
severity: critical
family: configuration
tags: [object-store, config, hummock]
messages:
  - template: "no object at path '{path}'"
    sites:
      - path: src/object_store/src/object/mem.rs
        line: 161
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/object_store/src/object/mem.rs
        line: 277
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Storage error: Hummock error: ObjectStore failed with IO error: NotFound error: no object at path 'hummock_001/23.data'
meaning: >-
  A file was not found in the in-memory object store. That store lives inside one process, so other
  nodes cannot see its files and a restart erases them.
trigger: >-
  A node whose store is `memory` reads a file that another process, or its own previous run, wrote.
situations:
  - A multi-node cluster was deployed with `hummock+memory`.
  - The process restarted while its meta store persisted.
solutions:
  - risk: read-only
    text: >-
      Check whether `state_store` or `backup_storage_url` names the memory store, as in
      `hummock+memory`. A miss on `cluster_id/0` or a manifest at first start is harmless.
    command: SHOW PARAMETERS;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If `state_store` is the memory store, set up a new cluster, with an empty meta store, on S3,
      MinIO or another shared store, and load the data again.
known_bugs:
  - issue: 8321
provenance: {origin: model-written, verified: true}
