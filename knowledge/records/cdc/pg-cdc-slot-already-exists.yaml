id: pg-cdc-slot-already-exists
area: cdc
severity: error
family: conflict
tags: [cdc, postgres]
messages:
  - template: "replication slot \"{slot}\" already exists"
    third_party: PostgreSQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Creation of replication slot failed; when setting up multiple connectors for the same database
      host, please make sure to use a distinct replication slot name for each
    third_party: Debezium
example: |
  ERROR risingwave_connector_node: engine#7 terminated with error. Caused by: org.postgresql.util.PSQLException: ERROR: replication slot "rw_slot" already exists
meaning: >-
  The connector tried to create a slot whose name is taken. Slot names are unique across a whole
  Postgres server, so another database's slot can clash.
trigger: A new source starts with a `slot.name` that is in use elsewhere on the server.
situations:
  - A source definition was copied for a second database with its slot name unchanged.
solutions:
  - risk: read-only
    text: See which database and plugin own the name.
    command: SELECT database, plugin, active FROM pg_replication_slots WHERE slot_name = '<slot>';
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      If a `CREATE` failed, repeat it with an unused `slot.name`, or leave the option out to get a
      unique one.
  - risk: destructive
    text: >-
      `slot.name` cannot be altered, so drop a source that already exists and create it with an
      unused name.
    loses: An existing source's tables and their dependants, until they are built on the new one.
related:
  - {id: pg-cdc-slot-active, relation: similar}
provenance: {origin: model-written, verified: true}
