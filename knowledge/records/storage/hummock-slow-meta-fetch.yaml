id: hummock-slow-meta-fetch
area: storage
severity: warning
family: timeout
tags: [hummock, memory, object-store]
messages:
  - template: 'Fetching meta while creating an iter to read table_id {table_id} at epoch {epoch} is slow: duration = {seconds}s, cache unhits = {misses}.'
    sites:
      - path: src/storage/src/hummock/store/version.rs
        line: 1169
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_storage::hummock::store::version: Fetching meta while creating an iter to read table_id "77" at epoch 9800000065536000 is slow: duration = 8.4s, cache unhits = 63.
meaning: >-
  Starting one storage scan took more than five seconds, spent loading SST indexes and filters.
  `cache unhits` counts those that were not in the meta cache. The read goes on, but the job or
  query is slowed.
trigger: A scan must fetch metadata for many files, or the fetches are slow.
situations:
  - Caches are cold after a restart or rescale.
  - The meta cache is too small, or level 0 has a backlog of files.
solutions:
  - risk: read-only
    text: Count level-0 files; thousands point to lagging compaction.
    command: >-
      SELECT compaction_group_id, count(*) FROM rw_catalog.rw_hummock_sstables WHERE level_id = 0
      GROUP BY 1 ORDER BY 2 DESC;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If misses stay high after warm-up, add compute memory, or raise `meta_cache_capacity_mb` under
      `[storage.cache]` and restart. It is ignored there unless `block_cache_capacity_mb` and
      `shared_buffer_capacity_mb` (under `[storage]`) are set too and the total fits the node's
      storage memory.
related:
  - {id: hummock-write-stop, relation: similar}
provenance: {origin: model-written, verified: true}
