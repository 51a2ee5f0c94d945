id: query-start-failed
area: batch
severity: error
family: broken-invariant
tags: [batch]
symptom: true
messages:
  - template: Starting query execution failed
    sites:
      - path: src/frontend/src/scheduler/distributed/query.rs
        line: 191
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Starting query execution failed: {cause}'
    sites:
      - path: src/frontend/src/scheduler/distributed/query.rs
        line: 180
        commit: d91bdef0708ec4171a41e8f8140019b35a45db47
        release: v0.1.11
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: Scheduler error
    2: Starting query execution failed
    3: channel closed
meaning: >-
  The frontend task that schedules a distributed query ended before it handed back either a result
  stream or an error. The message therefore says nothing about the cause.
trigger: The query's runner stops while its stages are still being scheduled.
situations:
  - The runner panicked, or the frontend was shutting down.
solutions:
  - risk: read-only
    text: Read the frontend's log just before this, looking for a panic or a failed stage.
  - risk: read-only
    text: Retry. If the query is small and keeps failing, run it without the distributed scheduler.
    command: SET query_mode = local;
    runs_on: RisingWave
related:
  - {id: batch-channel-broken, relation: similar}
provenance: {origin: model-written, verified: true}
