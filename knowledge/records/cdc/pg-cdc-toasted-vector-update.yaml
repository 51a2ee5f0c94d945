id: pg-cdc-toasted-vector-update
area: cdc
severity: error
family: bad-data
tags: [cdc, debezium, postgres, data-type]
messages:
  - template: "Invalid Java object for schema \"io.debezium.data.DoubleVector\""
    third_party: Kafka Connect
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: Producer failure error="org.apache.kafka.connect.errors.DataException: Invalid Java object for schema "io.debezium.data.DoubleVector" with type ARRAY: class java.lang.String for field: "embedding""
meaning: >-
  Debezium could not represent a pgvector value that Postgres left out of an update. The stream
  stops there and WAL piles up behind the slot.
trigger: >-
  An `UPDATE` leaves a large, TOASTed `vector` column unchanged on a table with the default replica
  identity.
situations:
  - >-
    Rows with embeddings have their other columns updated, on a release without RisingWave's own
    vector converter.
solutions:
  - risk: read-only
    text: Watch the slot's retained WAL and the free disk on Postgres while the source is stuck.
  - risk: changes-cluster
    text: >-
      Upgrade to a release that handles such values, such as v2.8.5 or v3.0.3. The slot keeps the
      unread changes meanwhile, up to `max_slot_wal_keep_size` if that is set.
related:
  - {id: pg-cdc-vector-dimension-mismatch, relation: similar}
references:
  - title: Support for unchanged vector values
    url: https://github.com/risingwavelabs/risingwave/pull/25863
provenance: {origin: model-written, verified: true}
