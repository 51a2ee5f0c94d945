id: write-stall
title: Compaction is behind, or writes are stalled
summary: Storage stops taking writes when compaction falls too far behind, for want of compactors or of a working object store.
alerts:
  - Write Stall
  - Lagging Compaction
  - Compaction back pressure
  - Abnormal Object Storage Failure
  - Abnormal Uploading Memory Usage
  - Abnormal Pending Event Number
  - object_store_failure_count
  - state_store_event_handler_pending_event
  - state_store_uploading_memory_usage_ratio
  - storage_compact_pending_bytes
  - storage_level_total_file_size
  - storage_write_stop_compaction_groups
phrasings:
  - writes are stalled
  - write stop on a compaction group
  - Hummock is blocking writes
  - storage is throttling writes
  - active write limit is set
  - compaction cannot keep up
  - compaction is falling behind
  - compaction backlog is growing
  - compaction tasks are stuck
  - pending compaction bytes are high
  - too many L0 files
  - L0 sub levels piling up
  - level 0 SST count keeps rising
  - compactor is overloaded
  - compactor CPU is maxed out
  - no compactor is running
  - do we need more compactors
  - object store requests are failing
  - uploads to S3 are slow
  - write stall in the storage layer
  - compactors are at 100% and not keeping up
  - compaction is not running
  - LSM tree has too many SST files
  - compaction score is high
  - compaction debt
  - writes are blocked waiting for compaction
  - no compactor is running and writes have stopped
  - ingestion stopped after the compactors were scaled down
checks:
  - id: write-stall
    outcomes:
      - id: stalled
        meaning: Jobs that write to those tables wait. The stop lifts by itself once level 0 shrinks.
        leads_to: {check: compactors}
      - id: none
        meaning: Writes are not stopped now, though compaction may still be losing ground.
        leads_to: {check: compactors}
  - id: compactors
    question: Is a compactor running?
    steps:
      - risk: read-only
        text: >-
          List the compactors. A recent `started_at` means a restart. One that is for Iceberg does not compact
          RisingWave's own storage.
        runs_on: RisingWave
        since: v2.8.0
        command: |-
          SELECT host, started_at, is_iceberg_compactor FROM rw_catalog.rw_worker_nodes
          WHERE type = 'WORKER_TYPE_COMPACTOR';
      - risk: read-only
        text: List the compactors. A recent `started_at` means a restart.
        runs_on: RisingWave
        before: v2.8.0
        command: SELECT host, started_at FROM rw_catalog.rw_worker_nodes WHERE type = 'WORKER_TYPE_COMPACTOR';
    outcomes:
      - id: running
        label: Yes, and it stays up
        meaning: There is a compactor to give tasks to.
        leads_to: {check: object-store-failures}
      - id: none
        label: None, or it keeps restarting
        meaning: Level 0 only grows until a compactor stays up long enough to finish tasks.
        steps:
          - risk: read-only
            text: If there is a pod, see why it last stopped, and paste that to the bot.
            runs_on: shell
            command: kubectl describe pod <compactor_pod>
          - risk: changes-cluster
            text: Start a compactor, with more memory if the last one was killed for lack of it.
  - id: object-store-failures
    question: Are requests to the object store failing?
    steps:
      - risk: read-only
        text: See the failures per second, by kind of request.
        runs_on: Prometheus
        command: sum by (type) (rate(object_store_failure_count[5m]))
    outcomes:
      - id: failing
        label: Yes, steadily
        meaning: Compaction and checkpoints both need the object store, and more compactors would not help.
        steps:
          - risk: read-only
            text: Paste a compactor's log to the bot, which tells throttling from refused access or an outage.
            runs_on: shell
            command: kubectl logs <compactor_pod> --since=30m
      - id: none
        label: No, or hardly any
        meaning: The object store is answering.
        leads_to: {check: compaction-progress}
  - id: compaction-progress
    question: Do compaction tasks advance?
    steps:
      - risk: read-only
        text: Run this twice, a minute apart.
        runs_on: RisingWave
        command: SELECT compaction_group_id, task_id, num_progress_key FROM rw_catalog.rw_hummock_compact_task_progress;
    outcomes:
      - id: advancing
        label: Tasks or counts change
        meaning: Compaction works. If level 0 keeps growing, more is written than it can handle.
        steps:
          - risk: changes-cluster
            text: >-
              Add compactors or enlarge them. RisingWave's docs advise one compactor core for two compute cores.
          - risk: changes-cluster
            text: If a new view's backfill is doing the writing, slow it down.
            runs_on: RisingWave
            command: ALTER MATERIALIZED VIEW <view> SET backfill_rate_limit = 500;
      - id: stuck
        label: The same rows twice
        meaning: A task may be hanging, which keeps other tasks from its files.
        leads_to: {record: compaction-task-stalled}
      - id: none
        label: No tasks
        meaning: With no stall, there may be nothing to do. During one, tasks are failing early or not being handed out.
        steps:
          - risk: read-only
            text: Search each compactor's log, and paste what you find to the bot.
            runs_on: shell
            command: kubectl logs <compactor_pod> --since=30m | grep 'failed with error'
        leads_to: {record: compaction-task-failed}
references:
  - {title: Specific bottlenecks, url: 'https://docs.risingwave.com/performance/specific-bottlenecks'}
provenance: {origin: model-written, verified: true}
