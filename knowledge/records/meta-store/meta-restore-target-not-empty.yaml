id: meta-restore-target-not-empty
area: meta-store
severity: error
family: conflict
tags: [backup, meta-store]
messages:
  - template: "Meta storage is not empty before being restored"
    sites:
      - path: src/storage/backup/src/error.rs
        line: 54
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::backup_restore::restore: command failed error=Meta storage is not empty before being restored
meaning: >-
  The restore stopped because a table in the target meta store already has rows. It needs each table
  that it restores to exist and be empty.
trigger: >-
  `restore-meta` checks each table just before filling it.
situations:
  - >-
    Creating the schema left seed rows, for example in `seaql_migrations`.
  - >-
    A meta node was started on the new database, or an earlier restore got part of the way.
solutions:
  - risk: read-only
    text: >-
      Make sure that `--sql-endpoint` names the new database and not the live one.
  - risk: interrupts
    text: >-
      Stop all nodes, and create the schema in a fresh database with the snapshot's release.
  - risk: destructive
    text: Truncate the tables of the new database that you restore into, then run the restore again.
    loses: >-
      Whatever the target database holds, and all cluster changes made after the snapshot.
references:
  - title: "Backing up and restoring metadata"
    url: https://docs.risingwave.com/operate/meta-backup
provenance: {origin: model-written, verified: true}
