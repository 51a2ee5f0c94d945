id: compaction-task-failed
area: storage
severity: warning
family: external-system
tags: [hummock, compaction, object-store]
symptom: true
messages:
  - template: 'Compaction task {task_id} failed with error'
    generic: true
    sites:
      - path: src/storage/src/hummock/compactor/compactor_runner.rs
        line: 451
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_storage::hummock::compactor::compactor_runner: Compaction task 90211 failed with error
meaning: >-
  A compactor abandoned one task. Its input files are untouched and can be picked again, so a single
  failure does no harm. Constant failures can let level 0 grow until writes are stopped.
trigger: >-
  Reading, merging or uploading files returns an error, which the line carries.
situations:
  - >-
    The object store timed out or throttled.
  - >-
    One input file is missing or damaged, and each new task trips over it.
solutions:
  - risk: read-only
    text: >-
      Paste the attached error, and see whether successive failures name the same object.
  - risk: read-only
    text: >-
      Check whether a group's writes are already held back.
    command: >-
      SELECT id, active_write_limit FROM rw_catalog.rw_hummock_compaction_group_configs;
    runs_on: RisingWave
related:
  - {id: hummock-write-stop, relation: causes}
  - {id: sst-checksum-mismatch, relation: follows-from}
provenance: {origin: model-written, verified: true}
