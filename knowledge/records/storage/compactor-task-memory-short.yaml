id: compactor-task-memory-short
area: storage
severity: warning
family: out-of-memory
tags: [compaction, memory]
messages:
  - template: 'Not enough memory to serve the task {task_id} task_memory_capacity_with_parallelism {needed} memory_usage {used} memory_quota {quota}'
    sites:
      - path: src/storage/src/hummock/compactor/compactor_runner.rs
        line: 399
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_storage::hummock::compactor::compactor_runner: Not enough memory to serve the task 5120 task_memory_capacity_with_parallelism 1207959552  memory_usage 1610612736 memory_quota 1583349760
meaning: >-
  A compactor handed a task back because its memory budget was used up. The meta node schedules the
  work again. Occasional refusals are harmless, but constant ones slow compaction.
trigger: >-
  On v3.0.3, a task arrives while `memory_usage` is already above `memory_quota`.
situations:
  - The compactor has many cores and little memory, so it pulls more tasks than fit.
  - >-
    `compactor_memory_limit_mb` is set low.
solutions:
  - risk: read-only
    text: >-
      Compare `memory_usage` with `memory_quota`, and check the compactors' sizes.
    command: >-
      SELECT host, type, system_total_memory_bytes, system_total_cpu_cores FROM
      rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      Give the compactor more memory, and raise `compactor_memory_limit_mb` or
      `RW_COMPACTOR_TOTAL_MEMORY_BYTES` if they are set.
  - risk: interrupts
    text: >-
      With no memory to add, lower `compactor_max_task_multiplier` under `[storage]` and restart the
      compactor, so that fewer tasks run at once.
related:
  - {id: hummock-write-stop, relation: causes}
provenance: {origin: model-written, verified: true}
