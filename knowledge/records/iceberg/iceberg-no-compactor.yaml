id: iceberg-no-compactor
area: iceberg
severity: error
family: configuration
tags: [iceberg, compaction]
messages:
  - template: No iceberg compactor available
    sites:
      - path: src/meta/src/manager/iceberg_compaction/manual.rs
        line: 88
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  gRPC request to meta service failed: Internal error: No iceberg compactor available
meaning: >-
  No compactor in Iceberg mode is connected to the meta node. Ordinary compactors work only on
  RisingWave's own storage, so scheduled Iceberg compaction is not running either.
trigger: >-
  `VACUUM FULL` on an Iceberg sink or engine table.
situations:
  - The deployment has only the default compactor.
  - The Iceberg compactor is restarting, for instance after running out of memory.
solutions:
  - risk: read-only
    text: See which compactors are registered, and whether one is in Iceberg mode.
    command: >-
      SELECT host, state, is_iceberg_compactor FROM rw_catalog.rw_worker_nodes WHERE
      is_iceberg_compactor IS NOT NULL;
    runs_on: RisingWave
    since: v2.8.0
  - risk: read-only
    text: See which compactors are registered. Their mode shows only in their own settings.
    command: >-
      SELECT host, state FROM rw_catalog.rw_worker_nodes WHERE type = 'WORKER_TYPE_COMPACTOR';
    runs_on: RisingWave
    before: v2.8.0
  - risk: changes-cluster
    text: >-
      Add a compactor with `RW_COMPACTOR_MODE=dedicated_iceberg`, keeping the existing compactors.
  - risk: destructive
    text: >-
      Once an Iceberg compactor runs, repeat the `VACUUM FULL`, which can expire snapshots after it
      has compacted.
    loses: >-
      Time travel to snapshots older than the sink's retention, unless its snapshot expiry is off.
related:
  - {id: iceberg-snapshot-limit-waiting, relation: similar}
references:
  - title: Deploy an Iceberg compactor
    url: https://docs.risingwave.com/iceberg/deploy-iceberg-compactor
provenance: {origin: model-written, verified: true}
