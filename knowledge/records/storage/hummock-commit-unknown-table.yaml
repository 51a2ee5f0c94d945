id: hummock-commit-unknown-table
area: storage
severity: critical
family: broken-invariant
tags: [hummock, meta, panic, recovery]
messages:
  - template: 'tables_to_commit {tables} contains table_id {table_id} that is not newly added but not exists previously'
    sites:
      - path: src/meta/src/hummock/manager/transaction.rs
        line: 232
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/meta/src/hummock/manager/transaction.rs:232:21:
  tables_to_commit {41, 42, 57} contains table_id 57 that is not newly added but not exists previously
meaning: >-
  A checkpoint includes a state table that Hummock has never registered or has already removed. The
  catalog and the storage version disagree, and the meta node can crash at every checkpoint.
trigger: The meta node commits an epoch for a job with such a table.
situations:
  - A job was being created when checkpoints failed, for example because MinIO was full.
solutions:
  - risk: read-only
    text: >-
      Clear any storage fault first. Then find the table's job (with no row, the id may be the job's
      own), and see in `SHOW JOBS` whether it is still being created.
    command: SELECT job_id, job_name FROM rw_catalog.rw_internal_table_info WHERE id = <table_id>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Cancel the job that owns the table while the meta node is up, or drop it if it has finished.
      Afterwards upgrade, one minor release at a time.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: The job and the backfill it had done so far.
known_bugs:
  - issue: 22723
related:
  - {id: minio-storage-full, relation: follows-from}
provenance: {origin: model-written, verified: true}
