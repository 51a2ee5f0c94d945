id: state-store-in-memory
area: storage
severity: warning
family: configuration
tags: [startup, config, hummock]
messages:
  - template: "You're using in-memory remote object store for {purpose}. This should never be used in benchmarks and production environment."
    sites:
      - path: src/object_store/src/object/mod.rs
        line: 1038
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "You're using in-memory remote object store for {purpose}. This is not recommended for production environment."
    sites:
      - path: src/object_store/src/object/mod.rs
        line: 1033
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'In-memory state store should never be used in end-to-end benchmarks or production environment. Scaling and recovery are not supported.'
    sites:
      - path: src/storage/src/store_impl.rs
        line: 881
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_object_store::object: You're using in-memory remote object store for Hummock. This should never be used in benchmarks and production environment.
meaning: >-
  This process keeps a store in its own memory, so the contents vanish when it exits. If the message
  says `Meta Backup`, only backups are affected; otherwise it is the data itself.
trigger: A node starts with `memory` as its state store or backup location.
situations:
  - RisingWave runs in playground or in-memory mode.
  - >-
    `backup_storage_url` is `memory`.
solutions:
  - risk: read-only
    text: >-
      Read `state_store` and `backup_storage_url`. For a throwaway instance, nothing needs doing.
    command: SHOW PARAMETERS;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For backups, point `backup_storage_url` at a bucket with `ALTER SYSTEM`.
  - risk: destructive
    text: >-
      For data, replace the cluster with a new one on a durable store, as `state_store` cannot be
      altered.
    loses: Everything that the in-memory cluster holds; its objects must be created and loaded again.
related:
  - {id: memory-store-object-missing, relation: causes}
provenance: {origin: model-written, verified: true}
