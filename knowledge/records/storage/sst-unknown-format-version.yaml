id: sst-unknown-format-version
area: storage
severity: critical
family: corrupt-state
tags: [hummock, upgrade]
messages:
  - template: 'Invalid format version: {version}'
    sites:
      - path: src/storage/src/hummock/error.rs
        line: 27
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Storage error: Hummock error: Invalid format version: 7
meaning: >-
  A Hummock file has a valid end marker but a format number that this binary cannot read. Most
  likely another release wrote it.
trigger: A node decodes the footer of an SST or vector file in an unknown format.
situations:
  - The cluster was downgraded, or one node still runs an old image.
  - A `risectl` from another release reads the store.
solutions:
  - risk: read-only
    text: Check that all nodes, compactors included, run one release.
    command: SELECT id, type, host, rw_version FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: interrupts
    text: Bring the older nodes or tools up to the newest release that has written to this store.
related:
  - {id: sst-bad-footer, relation: similar}
provenance: {origin: model-written, verified: true}
