id: mysql-client-short-buffer
area: cdc
severity: critical
family: external-system
tags: [cdc, mysql, network]
messages:
  - template: "can't parse: buf doesn't have enough data"
    third_party: mysql_async
    sites:
      - path: src/connector/src/source/cdc/external/mysql.rs
        line: 470
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=14 error=Executor error: Connector error: MySQL error: Input/output error: can't parse: buf doesn't have enough data
meaning: >-
  RisingWave's Rust MySQL client received a packet shorter than the protocol led it to expect. For
  CDC this is the connection that reads snapshots and binlog positions, not Debezium's, and the
  table's actor can fail.
trigger: The client decodes a handshake or a reply that is not in the expected form.
situations:
  - A proxy or a MySQL-compatible server may answer differently from MySQL.
solutions:
  - risk: read-only
    text: Check what answers at that host and port, and read its log for aborted connections.
    command: SELECT VERSION(), @@version_comment;
    runs_on: the MySQL server
  - risk: changes-cluster
    text: >-
      If it repeats, connect to MySQL directly or try a newer RisingWave, and report both versions.
related:
  - {id: mysql-communications-link-failure, relation: similar}
references:
  - title: A report from CI
    url: https://github.com/risingwavelabs/risingwave/pull/14683
provenance: {origin: model-written, verified: true}
