id: compaction-task-stalled
area: storage
severity: warning
family: timeout
tags: [compaction, meta]
messages:
  - template: 'COMPACTION SLOW: the task-{task_id} of group-{group_id}(size: {size}MB) level-{level} has not finished after {elapsed}, {status}, it may cause pending sstable files({files}) blocking other task.'
    sites:
      - path: src/meta/src/hummock/manager/timer_task.rs
        line: 590
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Tasks cancel has expired due to lack of visible progress'
    sites:
      - path: src/meta/src/hummock/manager/compaction/compaction_event_loop.rs
        line: 218
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::hummock::manager::timer_task: COMPACTION SLOW: the task-7741 of group-2(size: 40960MB) level-0 has not finished after 1260.5s, running too long, it may cause pending sstable files([901, 902]) blocking other task.
meaning: >-
  A compaction task is taking too long or has stopped advancing. Its input files stay reserved
  meanwhile, which can hold up other tasks. The meta node cancels a task that shows no progress for
  somewhat longer than `compaction_task_max_progress_interval_secs`, 600 by default.
trigger: >-
  A task reports no progress for that long, or a periodic check flags it in a group with a large
  level 0, for example after 20 minutes of running.
situations:
  - Object store reads or uploads hang.
  - The compactor is short of CPU.
solutions:
  - risk: read-only
    text: >-
      Look at the counters: pending I/O that never clears points to the object store.
    command: >-
      SELECT task_id, num_progress_key, num_pending_read_io, num_pending_write_io FROM
      rw_catalog.rw_hummock_compact_task_progress;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Add a compactor if all are saturated.
  - risk: interrupts
    text: >-
      Restart a compactor that is stuck. Unfinished work is scheduled again.
related:
  - {id: hummock-write-stop, relation: causes}
provenance: {origin: model-written, verified: true}
