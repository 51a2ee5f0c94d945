id: pg-cdc-publication-absent-in-wal
area: cdc
severity: error
family: not-found
tags: [cdc, postgres]
messages:
  - template: "ERROR: publication \"{publication}\" does not exist"
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: Producer failure error="org.postgresql.util.PSQLException: ERROR: publication "rw_pub" does not exist Where: slot "rw_slot", output plugin "pgoutput", in the change callback"
meaning: >-
  Postgres cannot find the publication. While streaming, it looks the name up as of the change being
  decoded, so creating the publication now usually does not get the slot past older changes.
trigger: >-
  The slot reaches a change written while the publication did not exist, or a statement names a
  missing publication.
situations:
  - The slot was created by hand before the publication.
  - The publication was dropped while the source was running.
  - >-
    If it comes from `CREATE TABLE` instead, the name may have capitals, which RisingWave does not
    quote in `ALTER PUBLICATION`.
solutions:
  - risk: read-only
    text: >-
      Check whether the publication exists today. If it does and the error repeats, the slot is
      probably stuck in the gap.
    command: SELECT pubname FROM pg_publication;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: If only `CREATE TABLE` fails, add the table to the publication yourself and retry.
  - risk: destructive
    text: >-
      If streaming is stuck, drop the source and its tables, then recreate them with a new
      `slot.name`, with the publication in place first. Drop the old slot afterwards.
    loses: >-
      The old slot with its unread changes, and the CDC tables and their dependants until they are
      snapshotted and built again.
prevention:
  - Always create a publication before the slot that reads it.
related:
  - {id: pg-cdc-slot-missing, relation: similar}
provenance: {origin: model-written, verified: true}
