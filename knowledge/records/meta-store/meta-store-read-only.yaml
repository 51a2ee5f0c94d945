id: meta-store-read-only
area: meta-store
severity: critical
family: external-system
tags: [meta-store, postgres]
messages:
  - template: "error returned from database: cannot execute {statement} in a read-only transaction"
    third_party: PostgreSQL
    sites:
      - path: src/meta/src/error.rs
        line: 125
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "attempt to write a readonly database"
    third_party: SQLite
  - template: 'error returned from database: 1290 (HY000): The {product} server is running with the {option} option'
    third_party: MySQL
    generic: true
example: |
  ERROR risingwave_meta_node::server: election error happened error=Query Error: error returned from database: cannot execute INSERT in a read-only transaction
meaning: >-
  A database, usually the meta store, accepts reads but refuses writes. Checkpoints and DDL need to
  write to the meta store, so they then fail.
trigger: >-
  A write to a database that is in read-only mode.
situations:
  - >-
    After a failover, the endpoint or the pooled connections lead to a replica.
  - >-
    The SQLite file or its directory is not writable by the container's user.
solutions:
  - risk: read-only
    text: Ask whether the endpoint is a standby or set to read-only.
    command: SELECT pg_is_in_recovery(), current_setting('default_transaction_read_only');
    runs_on: the meta store's PostgreSQL
    unless: {says: [readonly database, 1290 (HY000)]}
  - risk: read-only
    text: See which server answers at the endpoint, and whether it takes writes.
    command: SELECT @@hostname, @@read_only;
    runs_on: the meta store's MySQL
    when: {says: [1290 (HY000)]}
  - risk: read-only
    text: Check that RisingWave's user may write both the SQLite file and its directory.
    command: ls -ld <sqlite_file> <sqlite_directory>
    runs_on: shell
    when: {says: [readonly database]}
  - risk: interrupts
    text: >-
      For the meta store, point `--sql-endpoint` at the writer, or mend the ownership of the SQLite
      directory, then restart meta. Any foreground `CREATE` that was running must be repeated.
related:
  - {id: meta-store-connection-lost, relation: similar}
provenance: {origin: model-written, verified: true}
