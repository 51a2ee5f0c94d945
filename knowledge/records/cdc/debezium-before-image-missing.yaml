id: debezium-before-image-missing
area: cdc
severity: warning
family: bad-data
tags: [cdc, debezium, postgres]
messages:
  - template: >-
      before is missing for updating event. If you are using postgres, you may want to try ALTER
      TABLE $TABLE_NAME REPLICA IDENTITY FULL;
    sites:
      - path: src/connector/src/parser/debezium/simd_json_parser.rs
        line: 84
        commit: 01659936e12307e28e13287dcc3ca899b7f701e3
        release: v0.19.0
example: |
  WARN risingwave_connector::parser: message parsing failed: Protocol error: before is missing for updating event. If you are using postgres, you may want to try ALTER TABLE $TABLE_NAME REPLICA IDENTITY FULL;
meaning: >-
  A Debezium change event came without the old row and was not applied. The message is from
  releases before v1.0; later ones apply updates by primary key.
trigger: >-
  An update event lacks its `before` row; in v0.19.0 an Avro delete gets the same wording.
situations:
  - The Postgres table has the default replica identity, which logs no old row for ordinary updates.
solutions:
  - risk: changes-cluster
    text: Upgrade RisingWave. Rows whose updates were rejected stay stale until they change again.
  - risk: changes-cluster
    text: Until you can upgrade, have old rows logged in full.
    command: ALTER TABLE <upstream_table> REPLICA IDENTITY FULL;
    runs_on: the upstream PostgreSQL
related:
  - {id: pg-cdc-no-replica-identity, relation: similar}
provenance: {origin: model-written, verified: true}
