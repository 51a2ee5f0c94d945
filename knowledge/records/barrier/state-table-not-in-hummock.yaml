id: state-table-not-in-hummock
area: barrier
severity: critical
family: corrupt-state
tags: [recovery, meta, hummock, state]
messages:
  - template: state table {table_id} is not registered to hummock
    sites:
      - path: src/meta/src/barrier/mod.rs
        line: 181
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: cannot get committed epoch on table {table_id}.
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 494
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/meta/src/barrier/context/recovery.rs
        line: 328
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: table id {table_id} not registered to hummock but in recovered job {job}. hummock table info{tables}
    sites:
      - path: src/meta/src/barrier/recovery.rs
        line: 259
        commit: d6e98acc5c1faf815855a313e2464d9a4876ff4f
        release: v2.1.0
example: |
  WARN risingwave_meta::barrier::worker: rendered runtime info failed validation database_id=1 err=state table 305 is not registered to hummock
meaning: >-
  The catalog lists a state table of which the storage layer has no record. Recovery needs that
  table's last committed epoch to restart its job, so it keeps failing. The older `in recovered job`
  form is a panic in the meta node, and any repair in SQL needs that node running.
trigger: Recovery compares the jobs in the catalog with the current Hummock version.
situations:
  - A job's creation, cancellation or drop was interrupted after only one of the two had changed.
  - The meta store was edited or restored in part.
solutions:
  - risk: read-only
    text: Find the job that owns the table.
    command: >-
      SELECT table_id AS job_id FROM rw_catalog.rw_fragments WHERE <table_id> =
      ANY(state_table_ids);
    runs_on: RisingWave
  - risk: changes-cluster
    text: Preserve the metadata as it is now, for diagnosis.
    command: risectl meta backup-meta
    runs_on: shell
  - risk: destructive
    text: >-
      Drop the job that owns the table, or cancel it if it never finished creating. The next attempt
      no longer looks for the table.
    loses: The job's stored rows and those of its dependants.
related:
  - id: global-recovery-databases-failed
    relation: causes
  - id: job-tables-epochs-differ
    relation: similar
provenance: {origin: model-written, verified: true}
