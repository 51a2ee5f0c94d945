id: meta-backup-too-many
area: meta-store
severity: error
family: resource-limit
tags: [backup, meta]
messages:
  - template: "too many existent meta snapshots, expect at most {limit}"
    sites:
      - path: src/meta/src/backup_restore/backup_manager.rs
        line: 224
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Error: gRPC request to meta service failed: Internal error: too many existent meta snapshots, expect at most 100
meaning: >-
  No new meta backup is taken because more than 100 are stored. The limit is fixed in the code.
trigger: >-
  A backup starts while the manifest is over the limit.
situations:
  - >-
    A scheduled backup has no matching clean-up.
solutions:
  - risk: read-only
    text: >-
      List the snapshots, oldest first.
    command: >-
      SELECT meta_snapshot_id, remarks, rw_version FROM rw_catalog.rw_meta_snapshot ORDER BY 1;
    runs_on: RisingWave
  - risk: destructive
    text: Delete the snapshots you no longer need, then back up again.
    command: DELETE META SNAPSHOTS <meta_snapshot_id>;
    runs_on: RisingWave
    loses: >-
      The ability to restore to, or query, the deleted snapshots.
    since: v3.0.0
  - risk: destructive
    text: Delete the snapshots you no longer need, then back up again.
    command: risectl meta delete-meta-snapshots --snapshot-ids <meta_snapshot_id>
    runs_on: shell
    loses: >-
      The ability to restore to, or query, the deleted snapshots.
    before: v3.0.0
related:
  - {id: meta-backup-already-running, relation: similar}
references:
  - title: "Backing up and restoring metadata"
    url: https://docs.risingwave.com/operate/meta-backup
provenance: {origin: model-written, verified: true}
