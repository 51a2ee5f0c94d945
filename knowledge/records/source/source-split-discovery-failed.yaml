id: source-split-discovery-failed
area: source
severity: warning
family: external-system
tags: [source, meta]
symptom: true
messages:
  - template: error happened when tick from connector source worker
    sites:
      - path: src/meta/src/stream/source_manager/worker.rs
        line: 329
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: error happened when refresh from connector source worker
    sites:
      - path: src/meta/src/stream/source_manager/worker.rs
        line: 313
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/meta/src/stream/source_manager/worker.rs
        line: 326
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_meta::stream::source_manager::worker: error happened when tick from connector source worker
meaning: >-
  The meta node could not refresh a source's list of partitions or shards. Readers keep the splits
  they have, but new ones are not picked up until a check succeeds.
trigger: >-
  A source's periodic check fails. The `refresh` wording is a failed rebuild of its client, after
  repeated failures or a change of the source's options.
situations:
  - The upstream system is down or blocks the meta node.
  - A source that nothing reads any more points at a deleted topic; it is checked all the same.
solutions:
  - risk: read-only
    text: Take the address or topic from the line's `error=` field and find its owner.
    command: SELECT id, name, definition FROM rw_catalog.rw_sources;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Restore the meta node's access; the next check needs no prompting.
  - risk: destructive
    text: If the source is obsolete, remove it to stop the noise.
    command: DROP SOURCE <source_name>;
    runs_on: RisingWave
    loses: The source's definition and saved offsets.
related:
  - {id: kafka-metadata-fetch-failed, relation: follows-from}
provenance: {origin: model-written, verified: true}
