id: backfill-progress-after-finish
area: backfill
severity: critical
family: broken-invariant
tags: [backfill, source, panic]
messages:
  - template: 'should not update consuming progress at invalid state: {state}'
    sites:
      - path: src/stream/src/task/barrier_manager/progress.rs
        line: 262
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/task/barrier_manager/progress.rs:302:17:
  should not update consuming progress at invalid state: DoneConsumingUpstreamTableOrSource(0)
meaning: >-
  A backfill actor reported more progress after it had left that phase, and the compute node
  panicked. With `DoneConsumingUpstreamTableOrSource`, it had already declared itself finished. This
  is a bug in RisingWave.
trigger: >-
  An actor updates its count of consumed rows when it is no longer reading the upstream table or
  source.
situations:
  - >-
    For example, a job that backfills from a shared source.
solutions:
  - risk: read-only
    text: >-
      Once the node is back, see which jobs are still being created.
    command: >-
      SELECT ddl_id, ddl_statement, progress FROM rw_catalog.rw_ddl_progress;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If it recurs for a job on a source, define a second source with sharing off and build on that.
      Such jobs read the topic directly, without source backfill.
    command: >-
      SET streaming_use_shared_source = false;
    runs_on: RisingWave
known_bugs:
  - {issue: 21769}
related:
  - {id: backfill-done-reported-twice, relation: similar}
provenance: {origin: model-written, verified: true}
