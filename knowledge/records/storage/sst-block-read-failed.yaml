id: sst-block-read-failed
area: storage
severity: error
family: external-system
tags: [hummock, object-store]
symptom: true
messages:
  - template: 'get_block_response meet error when read {range} from sst-{object_id}, total length: {size}'
    sites:
      - path: src/storage/src/hummock/sstable_store.rs
        line: 512
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'prefetch meet error when read {start}..{end} from sst-{object_id} ({size})'
    sites:
      - path: src/storage/src/hummock/sstable_store.rs
        line: 420
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_storage::hummock::sstable_store: prefetch meet error when read 65536..393216 from sst-4410 (8912003)
meaning: >-
  A range of one data file could not be read from the object store. This line does not give the
  reason; look for it in a nearby object store error.
trigger: A cache miss or prefetch ends in an object store error.
situations:
  - The store timed out or throttled the request.
  - The object is missing.
solutions:
  - risk: read-only
    text: >-
      Find the matching `risingwave_object_store` error. Many different files point to the store or
      network, and one file repeatedly to that object.
  - risk: read-only
    text: See which tables depend on the file.
    command: >-
      SELECT table_ids, file_size FROM rw_catalog.rw_hummock_sstables WHERE object_id = <object_id>;
    runs_on: RisingWave
related:
  - {id: object-store-attempt-timeout, relation: follows-from}
  - {id: object-not-found, relation: follows-from}
provenance: {origin: model-written, verified: true}
