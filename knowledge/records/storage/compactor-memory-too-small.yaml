id: compactor-memory-too-small
area: storage
severity: critical
family: configuration
tags: [compaction, memory, startup, panic]
messages:
  - template: 'compactor_memory_limit_bytes{limit} is too small to hold compactor_meta_cache_memory_bytes {cache}'
    sites:
      - path: src/storage/compactor/src/server.rs
        line: 101
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'assertion failed: compactor_memory_limit_bytes > min_compactor_memory_limit_bytes as usize * 2'
    third_party: Rust assertion
    sites:
      - path: src/storage/compactor/src/server.rs
        line: 124
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/storage/compactor/src/server.rs:124:9:
  assertion failed: compactor_memory_limit_bytes > min_compactor_memory_limit_bytes as usize * 2
meaning: >-
  The compactor has too little memory to start. Its budget must cover a metadata cache (128 MiB by
  default) plus more than two SSTs (256 MiB each by default). Unless `compactor_memory_limit_mb` is
  set, the budget is 80% of its memory by default, so with these defaults it needs just over 800
  MiB.
trigger: The compactor checks its memory budget at start-up.
situations:
  - >-
    The container limit is tiny, or a single-node process has only a small share left for its
    compactor.
  - >-
    `sstable_size_mb` was set high, or `compactor_memory_limit_mb` low.
solutions:
  - risk: read-only
    text: >-
      Check the container's memory limit, `RW_COMPACTOR_TOTAL_MEMORY_BYTES` and
      `compactor_memory_limit_mb` under `[storage]`.
  - risk: changes-cluster
    text: >-
      Give the compactor more memory, at least 1 GiB with default settings, and raise
      `RW_COMPACTOR_TOTAL_MEMORY_BYTES` and `compactor_memory_limit_mb` if they are set. In
      single-node mode it gets an eighth of a total of up to 16 GiB, so give the process or Docker
      VM 8 GiB.
related:
  - {id: compactor-task-memory-short, relation: similar}
provenance: {origin: model-written, verified: true}
