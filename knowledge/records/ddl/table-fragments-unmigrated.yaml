id: table-fragments-unmigrated
area: ddl
severity: error
family: conflict
tags: [ddl, upgrade, sink]
messages:
  - template: "Dropping sink into table is not allowed for unmigrated table {table_id}. Please migrate it first."
    sites:
      - path: src/meta/src/controller/catalog/drop_op.rs
        line: 177
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Creating sink into table is not allowed for unmigrated table {table_id}. Please migrate it first."
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 1057
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: gRPC request to meta service failed: Internal error: Dropping sink into table is not allowed for unmigrated table 512. Please migrate it first.
meaning: >-
  The target table still has the streaming plan of an older release, to which sinks cannot be
  attached or detached. The meta node replans such tables in the background after it starts.
trigger: >-
  A sink into the table is created or dropped before that task has reached it.
situations:
  - >-
    The cluster was upgraded moments ago.
  - >-
    The task is stuck on this or an earlier table, or is switched off.
solutions:
  - risk: read-only
    text: List the tables that are still waiting.
    command: SELECT id, name FROM rw_catalog.rw_unmigrated_tables;
    runs_on: RisingWave
    since: v2.7.0
  - risk: changes-cluster
    text: >-
      Mend the cause that the meta log gives after `failed to migrate legacy table fragments`. The
      task retries every 5 seconds, and needs a running frontend.
  - risk: interrupts
    text: >-
      If `enable_legacy_table_migration` is false under `[meta]`, set it to true and restart meta,
      which aborts any foreground `CREATE`.
known_bugs:
  - {issue: 24393}
related:
  - {id: legacy-table-migration-failed, relation: follows-from}
provenance: {origin: model-written, verified: true}
