id: barrier-read-unavailable
area: barrier
severity: error
family: recovery
tags: [recovery, batch, hummock]
symptom: true
messages:
  - template: Barrier read is unavailable for now. Likely the cluster is recovering
    sites:
      - path: src/storage/src/hummock/error.rs
        line: 63
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Cannot read when cluster is under recovery. read {epoch} < min current epoch {min_epoch}
    sites:
      - path: src/storage/src/hummock/state_store.rs
        line: 311
        commit: 91621f689241b9d97081dd4fa1ca18f4972deda1
        release: v0.1.17
  - template: Cannot read when cluster is under recovery. read {epoch} > max seal epoch {max_epoch}
    sites:
      - path: src/storage/src/hummock/state_store.rs
        line: 302
        commit: 91621f689241b9d97081dd4fa1ca18f4972deda1
        release: v0.1.17
example: |
  ERROR:  QueryError: internal error: Storage error: Hummock error: Barrier read is unavailable for now. Likely the cluster is recovering.
meaning: >-
  A query wanted data newer than the last checkpoint, and the compute node does not have it. That
  data is held in memory, which a recovery clears. v3.0.3 still contains the text, but nothing there
  raises it.
trigger: >-
  On an older release, a `SELECT` reads uncheckpointed data during or just after a recovery. It does
  so, for example, with `visibility_mode` set to `all`.
situations:
  - A failing job keeps the cluster in a recovery loop, although every container looks healthy.
solutions:
  - risk: read-only
    text: If the error lasts, find out from the meta log why recovery keeps running.
  - risk: read-only
    text: To get answers meanwhile, have this session read from the last checkpoint.
    command: SET visibility_mode = 'checkpoint';
    runs_on: RisingWave
known_bugs:
  - issue: 12064
related:
  - id: cluster-is-recovering
    relation: similar
provenance: {origin: model-written, verified: true}
