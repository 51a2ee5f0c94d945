id: meta-backup-already-running
area: meta-store
severity: error
family: conflict
tags: [backup, meta]
messages:
  - template: "concurrent backup job is not supported: existent job {job_id}"
    sites:
      - path: src/meta/src/backup_restore/backup_manager.rs
        line: 204
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Error: gRPC request to meta service failed: Internal error: concurrent backup job is not supported: existent job 42
meaning: >-
  A meta backup is already running, and only one may run at a time. The running one is not
  disturbed.
trigger: >-
  `BACKUP` or `risingwave ctl meta backup-meta` is issued before the previous backup has ended.
situations:
  - >-
    Scheduled backups overlap, or a client timed out and retried.
solutions:
  - risk: read-only
    text: >-
      Wait for the running job's id to appear as a snapshot.
    command: >-
      SELECT meta_snapshot_id, rw_version FROM rw_catalog.rw_meta_snapshot ORDER BY 1 DESC;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If the job never ends, search the meta log for trouble reading the meta store or writing to
      `backup_storage_url`.
references:
  - title: "Backing up and restoring metadata"
    url: https://docs.risingwave.com/operate/meta-backup
provenance: {origin: model-written, verified: true}
