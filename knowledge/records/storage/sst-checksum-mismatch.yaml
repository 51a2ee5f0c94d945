id: sst-checksum-mismatch
area: storage
severity: critical
family: corrupt-state
tags: [hummock, object-store, compaction]
messages:
  - template: 'Checksum mismatch: expected {expected}, found: {found}'
    sites:
      - path: src/storage/src/hummock/error.rs
        line: 29
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Storage error: Hummock error: Foyer error: Checksum mismatch: expected 5521907734410023, found: 1290044716283551907
meaning: >-
  Stored bytes do not match their checksum. Under `Hummock error` they normally
  belong to a data file (SST). During a restore or a read of a backup, the same words can be about
  the meta
  snapshot file.
trigger: >-
  A query, actor or compaction task decodes a damaged block or file footer, or a damaged meta
  snapshot is loaded.
situations:
  - An S3-compatible store had errors or timeouts during uploads.
  - A disk under a local or MinIO store is failing.
solutions:
  - risk: read-only
    text: >-
      See whether several nodes fail on the same data. If compactors do too, suspect the object
      itself, and check the store's logs for the time it was written.
  - risk: read-only
    text: Check whether stuck compaction has blocked writes, and for which tables.
    command: >-
      SELECT id, member_tables, active_write_limit FROM
      rw_catalog.rw_hummock_compaction_group_configs WHERE active_write_limit IS NOT NULL;
    runs_on: RisingWave
  - risk: interrupts
    text: If one node alone fails, restart it; give it a fresh disk cache directory if it uses one.
  - risk: destructive
    text: >-
      With no good copy of a data file, drop and rebuild the affected tables and views. A damaged
      snapshot does not call for this; it only makes that backup unusable.
    loses: Their rows, unless the upstream systems can supply them again.
known_bugs:
  - issue: 24508
  - issue: 24673
related:
  - {id: hummock-write-stop, relation: causes}
  - {id: sst-bad-footer, relation: similar}
provenance: {origin: model-written, verified: true}
