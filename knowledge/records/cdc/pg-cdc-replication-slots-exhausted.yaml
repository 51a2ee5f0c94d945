id: pg-cdc-replication-slots-exhausted
area: cdc
severity: error
family: resource-limit
tags: [cdc, postgres]
messages:
  - template: "all replication slots are in use\n Hint: Free one or increase max_replication_slots."
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 154
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "ERROR: all replication slots are in use"
    third_party: PostgreSQL
example: |
  source cannot pass validation: FAILED_PRECONDITION: all replication slots are in use
   Hint: Free one or increase max_replication_slots.
meaning: >-
  Postgres has no room for another replication slot. A shared `postgres-cdc` source needs one, as
  does a table with its own connector.
trigger: >-
  Creating a source with a new slot name when the server already has `max_replication_slots` slots.
situations:
  - Dropped sources left slots behind; generated names begin with `rw_cdc_`.
  - Many tables were each given their own connector.
solutions:
  - risk: read-only
    text: List the slots. An inactive one may be abandoned, or belong to a consumer that is down.
    command: SELECT slot_name, database, active, restart_lsn FROM pg_replication_slots;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      Reuse an existing source with `CREATE TABLE ... FROM <source> TABLE 'schema.table'`, which
      takes no new slot.
  - risk: interrupts
    text: Raise `max_replication_slots` and restart Postgres.
  - risk: destructive
    text: Drop a slot that you have confirmed nobody owns.
    command: SELECT pg_drop_replication_slot('<unused_slot>');
    runs_on: the upstream PostgreSQL
    loses: The slot's position and the WAL kept for it; its consumer can never resume from there.
prevention:
  - >-
    After `DROP SOURCE`, check for its slot upstream: a leftover slot holds WAL and can fill the
    disk.
related:
  - {id: pg-cdc-max-wal-senders, relation: similar}
provenance: {origin: model-written, verified: true}
