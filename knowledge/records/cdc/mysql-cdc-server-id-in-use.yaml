id: mysql-cdc-server-id-in-use
area: cdc
severity: error
family: conflict
tags: [cdc, mysql]
messages:
  - template: A slave with the same server_uuid/server_id as this slave has connected to the master
    third_party: MySQL
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      A replica with the same server_uuid/server_id as this replica has connected to the source
    third_party: MySQL
example: |
  ERROR risingwave_connector_node: Producer failure error="io.debezium.DebeziumException: A replica with the same server_uuid/server_id as this replica has connected to the source; the first event 'binlog.000042' at 157"
meaning: >-
  MySQL cut this binlog reader off because another one connected with the same id. When both retry,
  they keep evicting each other and both lag.
trigger: A second client asks for the binlog with this source's `server.id`.
situations:
  - A definition with a fixed `server.id` was copied to another source or cluster.
  - A cluster restored from a meta backup runs beside the original.
solutions:
  - risk: read-only
    text: Compare `server.id` across your MySQL sources, in every cluster, and with other CDC tools.
    command: >-
      SELECT name, connector_props -> 'server.id' FROM rw_catalog.rw_sources WHERE connector ILIKE
      'mysql-cdc';
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      If the other reader is not a RisingWave source, restart it with a different id. If it is not
      needed, stop it.
  - risk: destructive
    text: >-
      If both readers are RisingWave sources, recreate one without `server.id`, which then is
      random. `ALTER SOURCE` does not accept that option.
    loses: That source's tables and their dependants, until backfilled again.
related:
  - {id: pg-cdc-slot-active, relation: similar}
provenance: {origin: model-written, verified: true}
