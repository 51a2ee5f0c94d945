id: source-first-barrier-missing
area: streaming
severity: error
family: recovery
tags: [source, barrier, recovery]
symptom: true
messages:
  - template: 'failed to receive the first barrier, actor_id: {actor_id}, source_id: {source_id}'
    sites:
      - path: src/stream/src/executor/source/source_executor.rs
        line: 577
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to receive the first barrier, actor_id: {actor_id} with no stream source'
    sites:
      - path: src/stream/src/executor/source/dummy_source_executor.rs
        line: 50
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=214 error=Executor error: failed to receive the first barrier, actor_id: 214, source_id: 9
meaning: >-
  A source actor was built, but its barrier channel closed before the first barrier came. It had not
  started reading, so the cause is usually elsewhere in the cluster.
trigger: >-
  The node discards the actor's barrier state while the actor is starting.
situations:
  - >-
    A second failure interrupted a recovery or the creation of a job.
solutions:
  - risk: read-only
    text: >-
      Look for the failure just before it.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%FAIL%' ORDER BY timestamp DESC LIMIT 10;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Check that the cluster and the database came back; both columns should say `RUNNING`.
    command: >-
      SELECT database_name, recovery_state, rw_recovery_status() FROM rw_catalog.rw_recovery_info;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: >-
      Check that things came back: the status should be `RUNNING`, and the newest event a success.
    command: >-
      SELECT rw_recovery_status(); SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs
      WHERE event_type LIKE '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
related:
  - {id: stream-input-ended, relation: similar}
provenance: {origin: model-written, verified: true}
