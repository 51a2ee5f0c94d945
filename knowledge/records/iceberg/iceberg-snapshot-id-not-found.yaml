id: iceberg-snapshot-id-not-found
area: iceberg
severity: error
family: not-found
tags: [iceberg, source, batch]
messages:
  - template: Cannot find the snapshot id in the iceberg table.
    sites:
      - path: src/connector/src/source/iceberg/mod.rs
        line: 278
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Connector error: Cannot find the snapshot id in the iceberg table.
meaning: >-
  The snapshot that the query asks for is not in the table's current metadata. An expired snapshot
  cannot be read again.
trigger: An Iceberg scan pinned to a snapshot, as with `FOR SYSTEM_VERSION AS OF`.
situations:
  - Snapshot expiry removed it; RisingWave's sinks have `enable_snapshot_expiration` on by default.
  - A sequence number was given in place of the snapshot id.
solutions:
  - risk: read-only
    text: Choose from the snapshots that remain.
    command: >-
      SELECT snapshot_id, timestamp_ms FROM rw_catalog.rw_iceberg_snapshots WHERE source_name =
      '<source_name>' ORDER BY timestamp_ms;
    runs_on: RisingWave
  - risk: read-only
    text: If a RisingWave sink writes the table, see its `snapshot_expiration_max_age_millis`.
    command: SHOW CREATE SINK <sink_name>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      So that it does not recur, raise the writing sink's snapshot retention above its present
      value; a lower one would expire more history.
    command: >-
      ALTER SINK <sink_name> CONNECTOR WITH (snapshot_expiration_max_age_millis =
      <more_milliseconds>);
    runs_on: RisingWave
    since: v2.6.0
references:
  - title: Iceberg table maintenance
    url: https://docs.risingwave.com/iceberg/maintenance
provenance: {origin: model-written, verified: true}
