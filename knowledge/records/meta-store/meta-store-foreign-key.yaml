id: meta-store-foreign-key
area: meta-store
severity: error
family: conflict
tags: [meta-store, catalog]
messages:
  - template: "FOREIGN KEY constraint failed"
    third_party: SQLite
    sites:
      - path: src/meta/src/error.rs
        line: 125
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Foreign Key Constraint Violated: {detail}"
    third_party: SeaORM
  - template: "error returned from database: insert or update on table {table} violates foreign key constraint {constraint}"
    third_party: PostgreSQL
  - template: "error returned from database: update or delete on table {table} violates foreign key constraint {constraint}"
    third_party: PostgreSQL
  - template: "1452 (23000): Cannot add or update a child row"
    third_party: MySQL
example: |
  ERROR: gRPC request to meta service failed: Internal error: Foreign Key Constraint Violated: FOREIGN KEY constraint failed
meaning: >-
  The meta store refused a write that would leave one metadata row pointing at a missing one. These
  keys are between RisingWave's own catalog tables, not your data.
trigger: >-
  The meta node saves or deletes a row while a related row is gone or still in use.
situations:
  - >-
    An object was dropped, or cleaned up by a recovery, while another operation still referred to
    it.
  - >-
    The meta database was edited by hand or copied only in part.
solutions:
  - risk: read-only
    text: >-
      See whether the cluster or a database is recovering, and let it end.
    command: >-
      SELECT rw_recovery_status(); SELECT database_name, recovery_state FROM
      rw_catalog.rw_recovery_info;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: See whether a recovery has started and not yet succeeded, and let it end.
    command: >-
      SELECT rw_recovery_status(); SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs
      WHERE event_type LIKE '%RECOVERY%' ORDER BY timestamp DESC LIMIT 5;
    runs_on: RisingWave
    before: v2.7.0
  - risk: changes-cluster
    text: >-
      Check that the objects your statement uses still exist, then run it again with no other DDL
      going on.
  - risk: changes-cluster
    text: >-
      If it recurs, dump the meta database and report the meta log. Leave the constraint in place.
known_bugs:
  - {issue: 24825}
provenance: {origin: model-written, verified: true}
