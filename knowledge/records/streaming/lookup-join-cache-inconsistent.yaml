id: lookup-join-cache-inconsistent
area: streaming
severity: critical
family: inconsistent-stream
tags: [join, panic]
messages:
  - template: key {key} should be in the cache
    sites:
      - path: src/stream/src/executor/temporal_join.rs
        line: 96
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: value {row} double insert
    sites:
      - path: src/stream/src/executor/temporal_join.rs
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: row {row} should be in the cache
    sites:
      - path: src/stream/src/executor/lookup/cache.rs
        line: 57
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: value {row} should be in the cache
    sites:
      - path: src/stream/src/executor/lookup/cache.rs
        line: 113
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/temporal_join.rs:96:13:
  key OwnedRow([Some(Int64(7001))]) should be in the cache
meaning: >-
  A temporal or delta join's cached copy of the lookup table disagrees with that table's change
  stream. These joins read rows from storage and then apply changes to them; one change did not fit.
trigger: >-
  The lookup side deletes a row that is absent from the cached entry, or inserts one that is
  present.
situations:
  - >-
    The lookup table was allowed `retention_seconds` although it is not append-only, so storage no
    longer returns a row that is later deleted.
  - Otherwise the lookup side's changes are inconsistent, which suggests an engine bug.
solutions:
  - risk: read-only
    text: >-
      Get the join's SQL from the `await tree context` after the panic, and inspect the lookup table
      for a TTL.
    command: SHOW CREATE TABLE <lookup_table>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      See whether the panic repeats. The cache is in memory only, so a restarted node may get past
      it.
  - risk: changes-cluster
    text: >-
      If the panic repeats, build the view as a regular join under a new name. That keeps its own
      state, and also reacts to lookup-side changes.
related:
  - id: join-state-entry-missing
    relation: similar
provenance: {origin: model-written, verified: true}
