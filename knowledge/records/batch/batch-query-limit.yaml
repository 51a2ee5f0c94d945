id: batch-query-limit
area: batch
severity: error
family: resource-limit
tags: [batch, session]
messages:
  - template: "Reject query: the {mode} query number reaches the limit: {limit}. Use `SHOW PROCESSLIST` to check for hanging queries and cancel them if needed."
    sites:
      - path: src/frontend/src/scheduler/error.rs
        line: 47
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Reject query: the {mode} query number reaches the limit: {limit}"
    sites:
      - path: src/frontend/src/scheduler/error.rs
        line: 46
        commit: f07678212a8f5ffeaab0453db4b321720cadff42
        release: v2.6.0
example: |
  ERROR: Failed to run the query: Scheduler error: Reject query: the distributed query number reaches the limit: 50
meaning: >-
  This frontend is already running as many distributed queries as `distributed_query_limit` or
  `max_batch_queries_per_frontend_node` allows. The new one was rejected rather than queued.
trigger: >-
  A distributed query starts while the count is at the limit.
situations:
  - >-
    A dashboard fires many queries at once, or slow ones have piled up.
solutions:
  - risk: read-only
    text: >-
      See what is running and for how long.
    command: >-
      SHOW PROCESSLIST;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      End a stuck query by its id in `SHOW PROCESSLIST`. Its client gets an error.
    command: >-
      KILL '<process_id>';
    runs_on: RisingWave
    since: v2.5.0
  - risk: interrupts
    text: >-
      End a stuck query by its id in `SHOW PROCESSLIST`. Its client gets an error.
    command: KILL <process_id>;
    runs_on: RisingWave
    before: v2.5.0
  - risk: interrupts
    text: >-
      If the nodes have room, raise `distributed_query_limit` or
      `max_batch_queries_per_frontend_node` under `[batch]`, whichever is the limit in the message,
      and restart the frontend.
related:
  - {id: batch-query-cancelled, relation: similar}
provenance: {origin: model-written, verified: true}
