id: database-failed-in-global-recovery
area: barrier
severity: critical
family: recovery
tags: [recovery, meta]
symptom: true
messages:
  - template: database {database_id} failed to recover in global recovery
    sites:
      - path: src/meta/src/barrier/schedule.rs
        line: 732
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: database 4 failed to recover in global recovery
meaning: >-
  The cluster came back, but this database did not. Per-database isolation let the others go on, and
  this one keeps retrying alone. Its barrier commands, apart from drops, are refused until then.
trigger: >-
  A statement that needs a barrier targets a database that failed in a cluster-wide recovery,
  typically the one at the meta node's start.
situations:
  - After a restart, one of its jobs cannot start or has no compute node in its resource group.
solutions:
  - risk: read-only
    text: Follow its state; `rw_recovery_status()` describes only the cluster as a whole.
    command: SELECT * FROM rw_catalog.rw_recovery_info WHERE database_id = <database_id>;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: >-
      Watch for a `DATABASE_RECOVERY_SUCCESS` with its id; `rw_recovery_status()` describes only the
      cluster as a whole.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
  - risk: read-only
    text: >-
      Filter the meta log on that `database_id`. The reason is on lines such as `render runtime info
      failed`, `failed to inject database initial barrier` or, on later retries, `failed to inject
      initial barrier`.
related:
  - id: database-under-recovery
    relation: similar
provenance: {origin: model-written, verified: true}
