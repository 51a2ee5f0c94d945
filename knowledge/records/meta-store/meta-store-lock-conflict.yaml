id: meta-store-lock-conflict
area: meta-store
severity: error
family: conflict
tags: [meta-store, postgres, mysql]
messages:
  - template: 'error returned from database: deadlock detected'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/meta/src/error.rs
        line: 125
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'error returned from database: canceling statement due to lock timeout'
    third_party: PostgreSQL
    generic: true
  - template: 'error returned from database: canceling statement due to statement timeout'
    third_party: PostgreSQL
    generic: true
  - template: 'error returned from database: 1205 (HY000): Lock wait timeout exceeded'
    third_party: MySQL
    generic: true
  - template: 'error returned from database: 1213 (40001): Deadlock found when trying to get lock'
    third_party: MySQL
    generic: true
example: |
  ERROR risingwave_meta::barrier::worker: failed to complete epoch error=Execution Error: error returned from database: 1205 (HY000): Lock wait timeout exceeded; try restarting transaction
meaning: >-
  The meta store gave up on one of the meta node's statements, which was deadlocked, blocked or too
  slow. The DDL or checkpoint that needed it fails.
trigger: >-
  Another session, such as a backup, a console left in a transaction or concurrent DDL, holds locks
  on the metadata.
solutions:
  - risk: read-only
    text: Find the oldest transactions, and which sessions they block.
    command: >-
      SELECT pid, usename, pg_blocking_pids(pid) AS blocked_by, now() - xact_start AS age, query
      FROM pg_stat_activity WHERE xact_start IS NOT NULL ORDER BY age DESC;
    runs_on: the meta store's PostgreSQL
    unless: {says: [try restarting transaction]}
  - risk: read-only
    text: Find the oldest open transactions.
    command: >-
      SELECT trx_mysql_thread_id, trx_started, trx_state, trx_query FROM
      information_schema.innodb_trx ORDER BY trx_started;
    runs_on: the meta store's MySQL
    when: {says: [try restarting transaction]}
  - risk: changes-cluster
    text: If a DDL statement failed, repeat it while no other DDL runs.
  - risk: changes-cluster
    text: Exempt RisingWave's user from the server's time limit, for its new connections.
    command: ALTER ROLE <meta_user> SET statement_timeout = 0;
    runs_on: the meta store's PostgreSQL
    when: {says: [statement timeout]}
  - risk: interrupts
    text: End a blocking session that is not the meta node's; its transaction is rolled back.
related:
  - {id: meta-store-pool-timeout, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15 and MariaDB 10.11, except MySQL's deadlock; both queries showed the
    blocker. Not run through RisingWave.
