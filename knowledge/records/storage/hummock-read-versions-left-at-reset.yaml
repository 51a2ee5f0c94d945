id: hummock-read-versions-left-at-reset
area: storage
severity: critical
family: broken-invariant
tags: [hummock, recovery, panic]
messages:
  - template: 'read version mapping not empty when clear. remaining tables: {tables}'
    sites:
      - path: src/storage/src/hummock/event_handler/hummock_event_handler.rs
        line: 515
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/storage/src/hummock/event_handler/hummock_event_handler.rs:513:13:
  read version mapping not empty when clear. remaining tables: [1042, 1043]
meaning: >-
  A compute node was resetting its storage for a recovery while some state tables were still open.
  It panics rather than keep them.
trigger: >-
  All local state is cleared before every actor has released its tables.
situations:
  - >-
    An actor or one of its background tasks outlived the order to stop.
solutions:
  - risk: read-only
    text: >-
      After the node restarts, look up the listed ids, and name these operators in a bug report. An
      id that is not found may be that of a table, view or index itself.
    command: >-
      SELECT id, name, job_id FROM rw_catalog.rw_internal_tables WHERE id IN (<ids>);
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Find what began the recovery, which is a separate failure.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%FAIL%' ORDER BY timestamp DESC LIMIT 10;
    runs_on: RisingWave
related:
  - {id: hummock-multiple-read-versions, relation: similar}
provenance: {origin: model-written, verified: true}
