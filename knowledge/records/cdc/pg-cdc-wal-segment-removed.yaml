id: pg-cdc-wal-segment-removed
area: cdc
severity: error
family: not-found
tags: [cdc, postgres]
messages:
  - template: 'PSQLException: ERROR: requested WAL segment {segment} has already been removed'
    third_party: PostgreSQL
    generic: true
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: Producer failure error="org.postgresql.util.PSQLException: ERROR: requested WAL segment 000000010000000A0000003F has already been removed"
meaning: >-
  Postgres no longer has a WAL file that the CDC source has yet to read. The source cannot get past
  the gap, and retrying does not help.
trigger: >-
  The slot fell behind `max_slot_wal_keep_size`, the file was deleted by hand, or a failover led to
  a server that lacks it.
solutions:
  - risk: read-only
    text: >-
      Check the slot. A `wal_status` of `lost` is final; `reserved` means that Postgres did not
      remove the file itself.
    command: SELECT slot_name, wal_status, restart_lsn FROM pg_replication_slots;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      If the slot is not lost and you archive WAL, copy this segment and any later missing ones back
      into `pg_wal`. The source continues at its next retry.
  - risk: destructive
    text: >-
      If the WAL cannot be brought back, recreate the source and its tables with a new slot, and
      remove the old slot.
    loses: >-
      The CDC tables and their dependants until a new snapshot ends, and the history of changes in
      the gap.
related:
  - {id: pg-cdc-slot-invalidated, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on PostgreSQL 15 by moving a segment away; decoding resumed when it was put back. Not
    run through RisingWave.
