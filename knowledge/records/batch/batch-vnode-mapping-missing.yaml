id: batch-vnode-mapping-missing
area: batch
severity: error
family: not-found
tags: [batch, scaling, recovery]
messages:
  - template: "Streaming vnode mapping not found for fragment {fragment_id}"
    sites:
      - path: src/batch/src/error.rs
        line: 140
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Serving vnode mapping not found for fragment {fragment_id}"
    sites:
      - path: src/batch/src/error.rs
        line: 134
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Streaming vnode mapping has not been initialized"
    sites:
      - path: src/batch/src/error.rs
        line: 137
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Scheduler error: Streaming vnode mapping not found for fragment 2310
meaning: >-
  The frontend does not know which compute nodes hold this table's partitions, so it cannot route
  the query or write. Meta sends that map asynchronously, and the gap is usually brief.
trigger: >-
  A statement is scheduled before the frontend has the fragment's mapping, or after it was removed.
situations:
  - >-
    The cluster has just started or is recovering.
  - >-
    The table was created, altered or dropped a moment ago.
solutions:
  - risk: read-only
    text: >-
      Check that the cluster and the database are running, then try again.
    command: >-
      SELECT rw_recovery_status(), database_name, recovery_state FROM rw_catalog.rw_recovery_info;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: >-
      Check that the cluster is `RUNNING` and the newest recovery event, if any, is a success, then
      try again.
    command: >-
      SELECT rw_recovery_status(); SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs
      WHERE event_type LIKE '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
  - risk: read-only
    text: >-
      See whether the fragment still exists.
    command: >-
      SELECT table_id FROM rw_catalog.rw_fragments WHERE fragment_id = <fragment_id>;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If the fragment exists and the error stays, restart the frontend so that it fetches all
      mappings anew.
known_bugs:
  - {issue: 23393}
related:
  - {id: batch-worker-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
