id: job-tables-epochs-differ
area: barrier
severity: critical
family: corrupt-state
tags: [recovery, checkpoint, meta, state]
messages:
  - template: job {job_id} in database {database_id} has tables with different table ids. {first_table}:{first_epoch}, {table_id}:{epoch}
    sites:
      - path: src/meta/src/barrier/mod.rs
        line: 208
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: table {first_table} has committed epoch {first_epoch} different to other table {table_id} with committed epoch {epoch} in job {job_id}
    sites:
      - path: src/meta/src/barrier/context/recovery.rs
        line: 510
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: '{first_table} has different committed epoch to {table_id}'
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 683
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::barrier::worker: rendered runtime info failed validation database_id=1 err=job 88 in database 1 has tables with different table ids. 88:9876543210987520, 90:9876543145451520
meaning: >-
  Two state tables that must checkpoint together were last committed at different epochs. There is
  no single point from which to restart them, so recovery stops. The wording `different table ids`
  is a slip; it is the epochs that differ. The `has different committed epoch to` form is a panic in
  the meta node.
trigger: >-
  Recovery looks up the committed epoch of each table in a job, or in a database's running jobs.
situations:
  - A bug left one table out of a commit, or metadata from different moments was combined.
solutions:
  - risk: read-only
    text: >-
      If the meta node stays up, map both table ids to their jobs, and note which has the smaller
      epoch.
    command: SELECT table_id AS job_id, state_table_ids FROM rw_catalog.rw_fragments;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Keep the meta log from the last good checkpoint on, and report it with the DDL that ran then.
  - risk: destructive
    text: >-
      Drop the job whose table has the smaller epoch, and build it again. This needs a running meta
      node.
    loses: That job's state and results, and anything that reads from it.
provenance: {origin: model-written, verified: true}
