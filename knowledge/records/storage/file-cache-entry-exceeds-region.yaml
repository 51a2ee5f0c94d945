id: file-cache-entry-exceeds-region
area: storage
severity: critical
family: resource-limit
tags: [hummock, config, panic]
messages:
  - template: 'offset ({offset}) + aligned ({aligned}) = total ({total}) <= region size ({region_size})'
    third_party: foyer
example: |
  thread 'rw-foyer' panicked at /root/.cargo/registry/src/index.crates.io-6f17d22bba15001f/foyer-storage-0.9.3/src/device/direct_fs.rs:160:9:
  offset (0) + aligned (80003072) = total (80003072) <= region size (67108864)
meaning: >-
  One entry for the disk cache is larger than a cache file, and the cache library panicked. The
  message states the condition that failed. The object store's data is unaffected.
trigger: >-
  An oversized block or SST metadata entry is written to the disk cache.
situations:
  - >-
    A very large SST has more metadata than fits in one cache file.
solutions:
  - risk: interrupts
    text: >-
      Raise `file_capacity_mb` above the `total` in the message, under `[storage.meta_file_cache]`
      and `[storage.data_file_cache]`, and restart the compute nodes.
  - risk: interrupts
    text: >-
      On an old release, plan an upgrade.
known_bugs:
  - {issue: 19945}
references:
  - title: 'Report of the disk cache panic'
    url: https://github.com/risingwavelabs/risingwave/issues/19945
provenance: {origin: model-written, verified: true}
