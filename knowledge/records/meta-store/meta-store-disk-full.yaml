id: meta-store-disk-full
area: meta-store
severity: critical
family: resource-limit
tags: [meta-store, postgres, mysql]
messages:
  - template: 'error returned from database: could not extend file "{file}": No space left on device'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/meta/src/error.rs
        line: 125
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'error returned from database: 1114 (HY000): The table ''{table}'' is full'
    third_party: MySQL
    generic: true
  - template: 'error returned from database: (code: 13) database or disk is full'
    third_party: SQLite
    generic: true
example: |
  ERROR risingwave_meta::barrier::worker: failed to complete epoch error=Execution Error: error returned from database: could not extend file "base/16384/16501": No space left on device
meaning: >-
  The database that holds the meta store is out of space. No checkpoint or DDL can be saved until it
  has room.
trigger: A metadata write finds the database's volume full.
solutions:
  - risk: read-only
    text: Check the volume on the meta store's host, or in the provider's console.
    command: df -h
    runs_on: shell
  - risk: read-only
    text: See which tables take the space.
    command: >-
      SELECT relname, pg_size_pretty(pg_total_relation_size(relid)) FROM pg_stat_user_tables ORDER
      BY pg_total_relation_size(relid) DESC LIMIT 5;
    runs_on: the meta store's PostgreSQL
    unless: {says: [is full]}
  - risk: changes-cluster
    text: Grow the volume. Never delete rows from the meta store's tables by hand.
related:
  - {id: local-disk-full, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    MySQL's wording was provoked on MariaDB 10.11 with a size-limited table. No disk was filled, and
    no step was tried.
