id: compact-task-not-found
area: storage
severity: warning
family: not-found
tags: [compaction, meta]
messages:
  - template: 'compact task {task_id} not found'
    sites:
      - path: src/meta/src/hummock/manager/compaction/mod.rs
        line: 852
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::hummock::manager::compaction: compact task 90412 not found
meaning: >-
  The meta node got a result or cancellation for a compaction task that is no longer assigned. It
  ignores the report and no data is lost. A steady run of these suggests that compaction work is
  being thrown away.
trigger: A task is reported after it was already cancelled or completed.
situations:
  - >-
    The task was cancelled for missing heartbeats or making no progress, and the compactor reported
    later.
  - A compaction group split cancelled its running tasks.
solutions:
  - risk: read-only
    text: >-
      Search the meta log for the same task id; an earlier line may say why it was cancelled.
  - risk: read-only
    text: If it is frequent, check that level 0 is not piling up.
    command: >-
      SELECT compaction_group_id, count(*) FROM rw_catalog.rw_hummock_sstables WHERE level_id = 0
      GROUP BY 1;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      Give starved compactors more CPU, so that their heartbeats arrive within
      `compaction_task_max_heartbeat_interval_secs` (30 by default).
known_bugs:
  - issue: 14671
related:
  - {id: compaction-task-stalled, relation: follows-from}
provenance: {origin: model-written, verified: true}
