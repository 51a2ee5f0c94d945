id: mysql-cdc-schema-history-io-failed
area: cdc
severity: error
family: external-system
tags: [cdc, mysql, debezium, object-store]
messages:
  - template: "Failed to store schema history record"
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/com/risingwave/connector/cdc/debezium/internal/OpendalSchemaHistory.java
        line: 232
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Failed to initialize schema history"
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/com/risingwave/connector/cdc/debezium/internal/OpendalSchemaHistory.java
        line: 176
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Failed to load history records from file: {path}"
    sites:
      - path: java/connector-node/risingwave-source-cdc/src/main/java/com/risingwave/connector/cdc/debezium/internal/OpendalSchemaHistory.java
        line: 381
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: engine#15 terminated with error. io.debezium.relational.history.SchemaHistoryException: Failed to store schema history record
meaning: >-
  A MySQL source could not write or read its record of upstream table definitions. That history
  lives in RisingWave's own object store, so the fault is usually not on MySQL.
trigger: The connector starts or meets DDL, and loading or saving a history file fails.
situations:
  - The object store is throttling, unreachable or refusing the compute node's credentials.
  - A source over very many tables writes history heavily when it first starts.
solutions:
  - risk: read-only
    text: >-
      Look just above in the compute node's log for the storage error, and check access to
      `rw-cdc-schema-history` under the data directory.
  - risk: changes-cluster
    text: Restore access to the object store and let the source retry.
  - risk: interrupts
    text: >-
      If the log says `putObject timed out`, raise `RW_CDC_SCHEMA_HISTORY_PUT_OBJECT_TIMEOUT_MS` in
      the compute nodes' environment and restart them.
prevention:
  - Keep bucket lifecycle rules away from that prefix.
related:
  - {id: cdc-engine-terminated, relation: causes}
provenance: {origin: model-written, verified: true}
