id: barrier-epoch-misaligned
area: barrier
severity: critical
family: broken-invariant
tags: [barrier, recovery]
messages:
  - template: 'Failed to align barrier: expected `{expected}` but got `{actual}`'
    sites:
      - path: src/stream/src/executor/error.rs
        line: 95
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=245 error=Executor error: Failed to align barrier: expected `Barrier { epoch: EpochPair { curr: 9876543276523520, prev: 9876543210987520 } }` but got `Barrier { epoch: EpochPair { curr: 9876543342059520, prev: 9876543276523520 } }`
meaning: >-
  An actor received different barriers from two of its inputs. All inputs must deliver the same
  epochs in the same order, so most likely one has skipped or gained a barrier. The actor fails, and
  recovery restarts all inputs from one epoch.
trigger: An operator with several upstreams lines up the next barrier from each.
situations:
  - An early report came from a test that killed the meta node while jobs were running.
solutions:
  - risk: read-only
    text: >-
      Look for a meta start or a recovery just before it. For scaling and DDL, read the meta log.
    command: >-
      SELECT timestamp, event_type FROM rw_catalog.rw_event_logs ORDER BY timestamp DESC LIMIT 30;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Once is survivable. If it recurs, report both barriers in full, with the operation that
      preceded them.
known_bugs:
  - issue: 5244
related:
  - id: database-reset
    relation: causes
provenance: {origin: model-written, verified: true}
