id: meta-store-sqlite-locked
area: meta-store
severity: error
family: conflict
tags: [meta-store, meta]
messages:
  - template: "database is locked"
    third_party: SQLite
    sites:
      - path: src/meta/src/controller/mod.rs
        line: 77
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: gRPC request to meta service failed: Internal error: Execution Error: error returned from database: (code: 5) database is locked
meaning: >-
  A SQLite file was locked by another connection. Usually it is the meta store, to which a v3.0 meta
  node keeps a single connection, so look for another process. In an Iceberg error, it can be a JDBC
  catalog kept in SQLite.
trigger: >-
  RisingWave accesses the file while someone else holds a conflicting lock.
situations:
  - >-
    Two RisingWave processes share one store directory.
  - >-
    A `sqlite3` shell or a backup tool has a transaction open.
solutions:
  - risk: read-only
    text: >-
      List the processes that have the file open.
    command: >-
      lsof <sqlite_file>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Close the other process, keep the file on a local disk, and repeat the statement.
prevention:
  - >-
    Use PostgreSQL as the meta store in production.
provenance: {origin: model-written, verified: true}
