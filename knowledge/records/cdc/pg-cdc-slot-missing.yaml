id: pg-cdc-slot-missing
area: cdc
severity: error
family: not-found
tags: [cdc, postgres]
messages:
  - template: "No replication slot found with name: {slot}"
    sites:
      - path: src/connector/src/source/cdc/enumerator/mod.rs
        line: 309
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "No replication slot found when querying LSNs for source {source_id}"
    sites:
      - path: src/connector/src/source/cdc/enumerator/mod.rs
        line: 226
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "replication slot \"{slot}\" does not exist"
    third_party: PostgreSQL
example: |
  WARN risingwave_connector::source::cdc::enumerator: No replication slot found with name: rw_slot
meaning: >-
  The source's replication slot is not on the Postgres server that it now reaches. That is harmless
  for a moment while a new source starts; for an established one it means that this server is not
  keeping its unread changes.
trigger: The meta node's periodic check of the slot's position, or a reader connecting to it.
situations:
  - Postgres failed over, was restored or had a major upgrade, and the slot did not come along.
  - Someone dropped the slot to free disk space.
solutions:
  - risk: read-only
    text: Check which server answers and which slots it has.
    command: >-
      SELECT inet_server_addr(), pg_is_in_recovery(); SELECT slot_name, active FROM
      pg_replication_slots;
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: If the address leads to the wrong server, point a shared source at the one with the slot.
    command: ALTER SOURCE <source_name> CONNECTOR WITH (hostname = '<host_with_slot>');
    runs_on: RisingWave
    since: v3.0.2
  - risk: destructive
    text: >-
      If the slot is gone, drop and recreate the source and its tables; a new slot of the same name
      starts at the present.
    loses: Current table contents and dependent views, until they are rebuilt from a fresh snapshot.
prevention:
  - On Postgres 17 or later, create the slot as a failover slot and synchronise it to the standby.
related:
  - {id: cdc-offset-no-longer-available, relation: causes}
references:
  - title: PostgreSQL CDC
    url: https://docs.risingwave.com/ingestion/sources/postgresql/pg-cdc
provenance: {origin: model-written, verified: true}
