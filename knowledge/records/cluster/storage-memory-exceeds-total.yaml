id: storage-memory-exceeds-total
area: cluster
severity: warning
family: out-of-memory
tags: [memory, config, startup]
messages:
  - template: "The storage memory exceeds the total compute node memory: Total compute node memory: {total} Storage memory: {storage} We recommend that at least 4 GiB memory should be reserved for RisingWave. Please increase the total compute node memory or decrease the storage memory in configurations."
    sites:
      - path: src/compute/src/server.rs
        line: 535
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "No enough memory for computing and other system usage: Total compute node memory: {total} Storage memory: {storage} We recommend that at least 4 GiB memory should be reserved for RisingWave. Please increase the total compute node memory or decrease the storage memory in configurations."
    sites:
      - path: src/compute/src/server.rs
        line: 544
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "The storage memory exceeds the total compute node memory: Total compute node memory: {total} Storage memory: {storage} At least 1 GB memory should be reserved apart from the storage memory. Please increase the total compute node memory or decrease the storage memory in configurations and restart the compute node."
    sites:
      - path: src/compute/src/server.rs
        line: 370
        commit: 91621f689241b9d97081dd4fa1ca18f4972deda1
        release: v0.1.17
example: |
  WARN risingwave_compute::server: The storage memory exceeds the total compute node memory:
  Total compute node memory: 4.29 GB
  Storage memory: 6.44 GB
  We recommend that at least 4 GiB memory should be reserved for RisingWave. Please increase the total compute node memory or decrease the storage memory in configurations.
meaning: >-
  The storage caches and buffers leave the compute node too little memory for anything else. Where
  this is logged as a warning, the node still starts, and may later be killed for memory.
trigger: >-
  At start-up, the block cache, meta cache, shared buffer and embedded compactor are added up
  against the node's total.
situations:
  - >-
    Fixed sizes, such as `compactor_memory_limit_mb`, were copied from a larger machine.
  - The container has only about a gigabyte.
solutions:
  - risk: read-only
    text: Find `Memory outline` in the start-up log to see each share.
    unless: {says: [Memory outline]}
  - risk: interrupts
    text: >-
      Take the fixed cache, shared buffer and compactor sizes out of `[storage]` and
      `[storage.cache]`, so that they follow the total, and restart the node. That can abort
      foreground `CREATE`s.
  - risk: interrupts
    text: >-
      To keep the cache sizes, enlarge the container and `--total-memory-bytes` together.
related:
  - {id: process-oom-killed, relation: causes}
references:
  - title: "The check stopping a compute node"
    url: https://github.com/risingwavelabs/risingwave/issues/7701
provenance: {origin: model-written, verified: true}
