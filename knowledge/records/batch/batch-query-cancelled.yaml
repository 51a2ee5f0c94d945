id: batch-query-cancelled
area: batch
severity: error
family: timeout
tags: [batch, session]
messages:
  - template: "Query cancelled: {reason}"
    sites:
      - path: src/frontend/src/scheduler/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Local query execution timeout after {seconds} seconds"
    sites:
      - path: src/frontend/src/scheduler/local.rs
        line: 178
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Scheduler error: Query cancelled: timeout after 3600 seconds
meaning: >-
  The query was stopped before it finished, for the reason given. A timeout is the session's
  `statement_timeout`; when that is 0, `statement_timeout_in_sec` under `[batch]` applies, one hour
  by default.
trigger: >-
  The time limit passes, or a cancel request arrives.
situations:
  - >-
    A large scan or join ran too long.
  - >-
    `cancelled by user`: someone pressed Ctrl-C or ran `KILL`, or the driver's own timeout fired.
solutions:
  - risk: read-only
    text: >-
      Use `EXPLAIN` to see whether the query scans a whole table where a key or index could serve.
  - risk: read-only
    text: >-
      Allow more time in this session.
    command: >-
      SET statement_timeout = '7200s';
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For a query that runs often, create an index or a materialized view.
provenance: {origin: model-written, verified: true}
