id: batch-task-aborted
area: batch
severity: error
family: out-of-memory
tags: [batch, memory]
messages:
  - template: "Task got killed because compute node running out of memory"
    sites:
      - path: src/frontend/src/scheduler/error.rs
        line: 39
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Abort task {task_id} because of excessive memory usage. Please try again later."
    sites:
      - path: src/frontend/src/scheduler/distributed/stage.rs
        line: 519
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Scheduler error: Task got killed because compute node running out of memory
meaning: >-
  A compute node aborted one task of a distributed query, which fails the whole query. The frontend
  reports an aborted task as a memory shortage without checking the cause.
trigger: >-
  A task's status comes back as aborted.
situations:
  - A compute node on an older release was under memory pressure from this query or others.
solutions:
  - risk: read-only
    text: >-
      Compare the time with the compute nodes' memory graphs and logs, to see whether memory was
      really short.
  - risk: read-only
    text: >-
      Look for competing queries in `SHOW PROCESSLIST`, and try again when they are done or with a
      smaller range.
  - risk: changes-cluster
    text: >-
      Run heavy queries on dedicated `--role serving` nodes, and plan an upgrade.
references:
  - title: "Dedicated compute nodes"
    url: https://docs.risingwave.com/operate/dedicated-compute-node
provenance: {origin: model-written, verified: true}
