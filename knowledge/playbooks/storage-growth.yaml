id: storage-growth
title: The object store keeps growing
summary: The space is either live state or old versions that something still holds, and each has its own cure.
alerts:
  - Lagging Vacuum
  - Lagging Version
  - Abnormal Version Size
  - Abnormal Delta Log Number
  - storage_current_version_object_size
  - storage_delta_log_count
  - storage_min_pinned_version_id
  - storage_stale_object_count
  - storage_total_object_size
  - storage_version_size
phrasings:
  - S3 bucket keeps growing
  - object store usage is increasing
  - storage size doubled
  - storage cost is going up
  - the S3 bill has exploded
  - Hummock takes terabytes
  - MinIO disk is filling up
  - GCS or Azure bucket is huge
  - state size grows without bound
  - state tables are very large
  - which view uses the most storage
  - what is taking up all the space
  - space was not freed after dropping views
  - deleted data but storage does not shrink
  - old SST files are not cleaned up
  - garbage collection is not reclaiming objects
  - stale objects are piling up
  - vacuum is behind
  - an old version is still pinned
  - storage is much bigger than our data
  - the bucket is not getting smaller
  - GC is not deleting files
  - which job has the biggest state
  - state store has grown by many TB or GB
  - object storage keeps getting bigger although input is flat
  - internal tables use too much space
  - storage footprint is too large
  - running out of storage space
  - the state of a join or an aggregation is too big
checks:
  - id: live-share
    question: How much of the stored data is in use?
    steps:
      - risk: read-only
        text: This gives the share that belongs to the current version. The total is counted hourly by default.
        runs_on: Prometheus
        command: max(storage_current_version_object_size) / max(storage_total_object_size)
    outcomes:
      - id: most
        label: Over half, or I cannot tell
        meaning: Start with the state that jobs keep.
        leads_to: {check: largest-tables}
      - id: little
        label: Under half
        meaning: Most of the space is files that compaction has replaced, and that are not yet deleted.
        leads_to: {check: pinned-versions}
  - id: largest-tables
    question: Which tables are the largest?
    steps:
      - risk: read-only
        text: >-
          Sizes are estimates, before compression. A state table's name starts with `__internal`, and holds its
          job and its operator. A row with no name is in another database, or not yours to read.
        runs_on: RisingWave
        command: |-
          SELECT s.id, coalesce(r.name, i.name) AS name, s.total_key_size + s.total_value_size AS bytes
          FROM rw_catalog.rw_table_stats s LEFT JOIN rw_catalog.rw_relations r ON r.id = s.id
          LEFT JOIN rw_catalog.rw_internal_tables i ON i.id = s.id ORDER BY 3 DESC LIMIT 10;
    outcomes:
      - id: state
        label: Views or their state tables
        meaning: A join or an aggregation keeps its state for good, unless a time bound lets it go.
        steps:
          - risk: changes-cluster
            text: Build a version of the job with a temporal filter, such as `WHERE ts > now() - INTERVAL '7 days'`.
          - risk: destructive
            text: Drop views that nobody reads.
            runs_on: RisingWave
            command: DROP MATERIALIZED VIEW <view>;
            loses: The view's rows and state. Only what its upstream still has can be rebuilt.
      - id: sink
        label: A state table with _sink_
        meaning: >-
          If its name ends in `_sink_` and a number, it is a sink's log store, which holds the rows yet to be
          delivered.
        leads_to: {playbook: sink-lag}
      - id: tables
        label: Tables or indexes
        meaning: A table keeps every row until it is deleted, and an index holds another copy of its columns.
        steps:
          - risk: read-only
            text: >-
              Ask their owners which rows and indexes are still needed. An append-only table can be created with
              `retention_seconds`.
      - id: small
        label: None of them is large
        meaning: The space is not live rows. Dropped and deleted rows go only when their files are compacted.
        leads_to: {check: pinned-versions}
  - id: pinned-versions
    question: Is one node holding on to an old version?
    steps:
      - risk: read-only
        text: Run this twice, a few minutes apart. Every number should rise.
        runs_on: RisingWave
        command: SELECT worker_node_id, min_pinned_version_id FROM rw_catalog.rw_hummock_pinned_versions;
    outcomes:
      - id: pinned
        label: One stays far behind
        meaning: >-
          No file of that version or a later one can be deleted. A long read or a stuck actor can do this. By
          default a node lets go after three hours.
        steps:
          - risk: read-only
            text: Look for a query that has been running for as long.
            runs_on: RisingWave
            command: SHOW PROCESSLIST;
          - risk: interrupts
            text: >-
              If there is none and you cannot wait, restart that node, which `rw_worker_nodes` names by `id`.
              This sets off a recovery, so first let any foreground `CREATE` finish.
      - id: none
        label: They all rise
        meaning: No node is in the way.
        leads_to: {check: retention}
      - id: still
        label: None of them rises
        meaning: No new version is being made, or every node is holding on.
        leads_to: {playbook: barrier-stuck}
  - id: retention
    question: Do backups or time travel keep old files?
    steps:
      - risk: read-only
        text: List the meta backups.
        runs_on: RisingWave
        command: SELECT meta_snapshot_id, hummock_version_id FROM rw_catalog.rw_meta_snapshot;
      - risk: read-only
        text: Read `time_travel_retention_ms`, which is ten minutes by default.
        runs_on: RisingWave
        command: SHOW PARAMETERS;
    outcomes:
      - id: backups
        label: There are backups
        meaning: Each backup keeps every file that it would need for a restore.
        steps:
          - risk: destructive
            text: >-
              Delete the backups that you no longer need, by their ids in `rw_meta_snapshot`. Lower ids are
              older. `RW_META_ADDR` must hold meta's address.
            runs_on: shell
            command: risectl meta delete-meta-snapshots --snapshot-ids <meta_snapshot_id>
            loses: The means to restore the cluster to that backup.
      - id: time-travel
        label: Time travel is long
        meaning: Every file that was in use during that period is kept.
        steps:
          - risk: destructive
            text: Shorten the period, to no less than 600000, which is ten minutes.
            runs_on: RisingWave
            command: ALTER SYSTEM SET time_travel_retention_ms = <milliseconds>;
            loses: History older than the new period, which can no longer be queried.
      - id: neither
        label: Neither
        meaning: >-
          Unused files can take about seven hours to go, by default. If they stay longer, the bucket may be
          keeping deleted objects. Never delete RisingWave's files yourself.
        steps:
          - risk: read-only
            text: Check the bucket for object versioning, soft delete and unfinished multipart uploads.
references:
  - {title: Temporal filters, url: 'https://docs.risingwave.com/processing/sql/temporal-filters'}
  - {title: Meta backups, url: 'https://docs.risingwave.com/operate/meta-backup'}
provenance: {origin: model-written, verified: true}
