id: sink-target-disk-full
area: sink
severity: error
family: resource-limit
tags: [sink, postgres, mysql, jdbc]
messages:
  - template: 'db error: ERROR: could not extend file "{file}": No space left on device'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: could not extend file "{file}": No space left on device'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Error when exec {sqlstate}, message The table ''{table}'' is full'
    third_party: MySQL
example: |
  Executor error: Sink error: Postgres error: db error: ERROR: could not extend file "base/16384/24576": No space left on device
meaning: >-
  The database that the sink writes to has no room for more rows. The full disk is that server's,
  not RisingWave's.
trigger: The target's volume fills up, or a MySQL table reaches its size limit.
solutions:
  - risk: read-only
    text: Check the free space on the database's host, or in its provider's console.
    command: df -h
    runs_on: shell
  - risk: read-only
    text: See whether an idle replication slot is holding on to WAL.
    command: >-
      SELECT slot_name, active, pg_size_pretty(pg_wal_lsn_diff(pg_current_wal_lsn(), restart_lsn))
      AS held FROM pg_replication_slots;
    runs_on: the target PostgreSQL
    unless: {says: [is full]}
  - risk: changes-cluster
    text: Enlarge the target's storage. The sink then catches up, with no change in RisingWave.
related:
  - {id: local-disk-full, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    MySQL's wording was provoked on MariaDB 10.11 with a size-limited table. PostgreSQL's is from
    its 15.20 binary; no disk was filled.
