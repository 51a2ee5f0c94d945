id: sink-foreign-key-violated
area: sink
severity: error
family: conflict
tags: [sink, postgres, mysql, jdbc]
messages:
  - template: 'db error: ERROR: insert or update on table "{table}" violates foreign key constraint "{constraint}"'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1082
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'db error: ERROR: update or delete on table "{table}" violates foreign key constraint "{constraint}"'
    third_party: PostgreSQL
    generic: true
  - template: 'was aborted: ERROR: insert or update on table "{table}" violates foreign key constraint "{constraint}"'
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-sink-jdbc/src/main/java/com/risingwave/connector/JDBCSink.java
        line: 33
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'was aborted: ERROR: update or delete on table "{table}" violates foreign key constraint "{constraint}"'
    third_party: PostgreSQL
  - template: 'Error when exec {sqlstate}, message Cannot add or update a child row: a foreign key constraint fails'
    third_party: MySQL
  - template: 'Error when exec {sqlstate}, message Cannot delete or update a parent row: a foreign key constraint fails'
    third_party: MySQL
example: |
  Executor error: Sink error: Postgres error: db error: ERROR: insert or update on table "orders" violates foreign key constraint "orders_customer_fkey"
meaning: >-
  The target database refused a sink's change because of a foreign key. Sinks do not write in step
  with each other, so a child row can arrive before its parent, or a parent be deleted first.
trigger: The sink writes a row whose parent is missing, or removes one that is still referred to.
solutions:
  - risk: read-only
    text: >-
      See which tables the key ties together, and whether whatever feeds the other one is behind or
      stuck.
    command: >-
      SELECT conrelid::regclass, pg_get_constraintdef(oid) FROM pg_constraint WHERE conname =
      '<constraint>';
    runs_on: the target PostgreSQL
    unless: {says: [a foreign key constraint fails]}
  - risk: read-only
    text: The message names both tables. Check whether the writer of the other table is keeping up.
    when: {says: [a foreign key constraint fails]}
  - risk: changes-cluster
    text: Supply the missing parent row, or let the other writer catch up; the retry then succeeds.
    unless: {says: [update or delete on table, update a parent row]}
  - risk: changes-cluster
    text: >-
      Let the writer of the child table catch up, so that no row refers to this parent any more; the
      retry then succeeds.
    when: {says: [update or delete on table, update a parent row]}
  - risk: destructive
    text: If sinks feed both tables, the lasting fix is to drop the foreign key in the target.
    loses: The check that every child row has a parent.
related:
  - {id: jdbc-sink-statement-failed, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15 and MariaDB 10.11; the constraint query was run on PostgreSQL. Not run
    through RisingWave.
