id: parallel-cdc-backfill-not-implemented
area: backfill
severity: critical
family: unsupported-operation
tags: [cdc, backfill, mysql, sql-server, panic]
messages:
  - template: implement MySQL CDC parallelized backfill
    sites:
      - path: src/connector/src/source/cdc/external/mysql.rs
        line: 512
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: implement SqlServer CDC parallelized backfill
    sites:
      - path: src/connector/src/source/cdc/external/sql_server.rs
        line: 295
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/connector/src/source/cdc/external/mysql.rs:512:9:
  not yet implemented: implement MySQL CDC parallelized backfill
meaning: >-
  A compute node crashed because it was asked to read one key range of a MySQL or SQL Server table.
  SQL should not lead here: in v3.0.3 the planner ignores `backfill.parallelism` for these two
  databases.
trigger: >-
  A parallel CDC scan is handed a snapshot split for an upstream whose reader has only a stub for
  it.
situations:
  - The table was probably created by a patched or development build.
solutions:
  - risk: read-only
    text: >-
      Look for a MySQL or SQL Server table with `backfill.parallelism`, and the build that made it.
    command: >-
      SELECT name, created_at_cluster_version, definition FROM rw_catalog.rw_tables WHERE definition
      ILIKE '%backfill.parallelism%';
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Check that every frontend runs an official release. If so, report the panic with the table's
      definition.
    command: SELECT host, type, rw_version FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Drop the MySQL or SQL Server CDC table and define it without the `backfill.*` options.
    loses: What the table had loaded, with the objects built on it.
example_fix:
  before: >-
    CREATE TABLE items (*) WITH (backfill.parallelism = '4') FROM mysql_source TABLE 'shop.items';
  after: >-
    CREATE TABLE items (*) WITH (snapshot.batch_size = '5000') FROM mysql_source TABLE 'shop.items';
prevention:
  - To speed up a MySQL or SQL Server snapshot, raise `snapshot.batch_size` instead.
provenance: {origin: model-written, verified: true}
