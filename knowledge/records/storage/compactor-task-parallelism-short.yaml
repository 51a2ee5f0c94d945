id: compactor-task-parallelism-short
area: storage
severity: warning
family: resource-limit
tags: [compaction]
messages:
  - template: 'Not enough core parallelism to serve the task {task_id} task_parallelism {needed} running_task_parallelism {first} max_task_parallelism {second}'
    sites:
      - path: src/storage/src/hummock/compactor/mod.rs
        line: 975
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_storage::hummock::compactor: Not enough core parallelism to serve the task 8810 task_parallelism 4 running_task_parallelism 6 max_task_parallelism 5
meaning: >-
  A compactor declined a task because it has too few free task slots. In v3.0.3 the last two numbers
  are printed under each other's labels, so the one after `running_task_parallelism` is really the
  maximum.
trigger: A task needs more parallel splits than the compactor has slots left.
situations:
  - A burst of writes keeps a small compactor fully busy.
solutions:
  - risk: read-only
    text: Ignore it if it is rare. Otherwise check whether writes are being held back.
    command: >-
      SELECT id FROM rw_catalog.rw_hummock_compaction_group_configs WHERE active_write_limit IS NOT
      NULL;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Add compactor cores or replicas; the slots are the worker threads times
      `compactor_max_task_multiplier`.
related:
  - {id: compactor-task-memory-short, relation: similar}
provenance: {origin: model-written, verified: true}
