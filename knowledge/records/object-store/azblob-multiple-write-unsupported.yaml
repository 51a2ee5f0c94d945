id: azblob-multiple-write-unsupported
area: object-store
severity: error
family: unsupported-operation
tags: [object-store, compaction]
messages:
  - template: "OneShotWriter doesn't support multiple write"
    third_party: OpenDAL
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Hummock error: ObjectStore failed with IO error: Unsupported (permanent) at Writer::write => OneShotWriter doesn't support multiple write
meaning: >-
  RisingWave tried to upload an object in pieces through a writer that accepts only a single write.
  It has been reported for fast compaction on Azure Blob.
trigger: A second chunk is written to a one-shot OpenDAL writer.
situations:
  - An old release runs compaction with an `azblob://` state store.
solutions:
  - risk: read-only
    text: Check the release, and that the error comes from a compactor.
    command: SELECT version();
    runs_on: RisingWave
  - risk: changes-cluster
    text: Upgrade to a current release.
  - risk: interrupts
    text: >-
      Until you can upgrade, set `enable_fast_compaction = false` under `[storage]` and restart the
      compactors.
known_bugs:
  - issue: 13726
provenance: {origin: model-written, verified: true}
