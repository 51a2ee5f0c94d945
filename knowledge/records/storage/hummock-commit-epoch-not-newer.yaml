id: hummock-commit-epoch-not-newer
area: storage
severity: critical
family: broken-invariant
tags: [hummock, checkpoint, meta]
messages:
  - template: 'table {table_id} Epoch {epoch} <= committed_epoch {committed_epoch}'
    sites:
      - path: src/meta/src/hummock/manager/context.rs
        line: 226
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  failed to complete epoch: table 66 Epoch 9600000065536000 <= committed_epoch 9600000131072000
meaning: >-
  The meta node tried to commit a checkpoint that is not newer than the table's last one. The commit
  is refused, which protects the stored data and starts a recovery.
trigger: The pre-commit check finds a table's epoch standing still or going back.
situations:
  - A bug resumed a job from an epoch earlier than its committed one.
solutions:
  - risk: read-only
    text: See how far the table is committed, and whether that advances again after recovery.
    command: >-
      SELECT committed_epoch FROM rw_catalog.rw_hummock_snapshot WHERE table_id = <table_id>;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If the commit keeps failing, report the log and restart the meta node, which reloads its
      epochs from the meta store but aborts any foreground `CREATE` under way.
provenance: {origin: model-written, verified: true}
