id: catalog-id-not-found
area: ddl
severity: error
family: not-found
tags: [ddl, catalog, meta]
messages:
  - template: "{object_type} id not found: {id}"
    sites:
      - path: src/meta/src/error.rs
        line: 76
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: gRPC request to meta service failed: Some requested entity was not found: table id not found: 2041
meaning: >-
  The meta node was asked about an id that is not in its catalog. Usually the object vanished after
  the statement was planned. For `stream job`, the job usually failed or was cancelled while being
  created.
trigger: >-
  A request refers to an object that has been dropped, cancelled or cleaned up.
situations:
  - >-
    Two sessions drop or alter the same object at once.
  - >-
    A recovery removed a job that had not finished being created.
solutions:
  - risk: read-only
    text: If the id is that of a relation, check whether it is still known.
    command: SELECT name, relation_type FROM rw_catalog.rw_relations WHERE id = <id>;
    runs_on: RisingWave
  - risk: read-only
    text: Look for a recovery or a failed creation at the time of the error.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs ORDER BY timestamp DESC LIMIT
      20;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Run the statement again.
  - risk: interrupts
    text: >-
      If a frontend keeps listing an object that meta does not know, restart that frontend to reload
      its catalog, which ends its sessions.
related:
  - {id: job-creation-cancelled, relation: similar}
provenance: {origin: model-written, verified: true}
