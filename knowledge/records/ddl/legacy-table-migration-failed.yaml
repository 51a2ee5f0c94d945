id: legacy-table-migration-failed
area: ddl
severity: warning
family: conflict
tags: [ddl, upgrade, meta]
messages:
  - template: "failed to migrate legacy table fragments: {cause}, attempt {attempt}, retrying in 5 secs"
    sites:
      - path: src/meta/service/src/ddl_service.rs
        line: 212
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "failed to get table replace plan from frontend"
    sites:
      - path: src/meta/service/src/ddl_service.rs
        line: 190
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_meta_service::ddl_service: failed to migrate legacy table fragments: no active frontend nodes found, attempt 3, retrying in 5 secs
meaning: >-
  The meta node's background task that replans tables from older releases failed and will retry. An
  attempt stops at its first failure, and creating or dropping a sink into an unmigrated table can
  be refused meanwhile.
trigger: >-
  After meta starts, it asks a frontend for a new plan for each old table and applies it.
situations:
  - No frontend is up yet, or the cluster is still recovering.
  - The frontend cannot find or replan one of the tables.
solutions:
  - risk: read-only
    text: If the attempt number keeps rising, list the tables that are still waiting.
    command: SELECT id, name FROM rw_catalog.rw_unmigrated_tables;
    runs_on: RisingWave
    since: v2.7.0
  - risk: read-only
    text: >-
      Read the cause in meta's message, and check the failing table's definition and whether its
      connector still works.
    command: SHOW CREATE TABLE <table>;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If you do not use sinks into tables, `enable_legacy_table_migration = false` under `[meta]`
      stops the retries after a meta restart, which aborts foreground `CREATE`s.
known_bugs:
  - {issue: 23708}
provenance: {origin: model-written, verified: true}
