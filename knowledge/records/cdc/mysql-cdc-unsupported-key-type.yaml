id: mysql-cdc-unsupported-key-type
area: cdc
severity: critical
family: unsupported-operation
tags: [cdc, mysql, backfill, data-type]
messages:
  - template: "unsupported primary key data type: {type}"
    sites:
      - path: src/connector/src/source/cdc/external/mysql.rs
        line: 744
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=57 error=Executor error: Connector error: unsupported primary key data type: bytea
meaning: >-
  The MySQL snapshot cannot continue from the last key it read, because it cannot send a value of
  this type back as a query parameter. The table's actor fails, usually again after recovery.
trigger: Backfill asks for the next batch of a table with such a key column.
situations:
  - The key is `BINARY` or `VARBINARY`, often a UUID.
  - The key includes a `TIMESTAMP` or `DECIMAL`, on a release before v2.6.2.
solutions:
  - risk: changes-cluster
    text: For `timestamp with time zone` or `numeric`, upgrade to v2.6.2 or later.
  - risk: destructive
    text: >-
      For another key type, or if you cannot upgrade, drop the table and define it with its own
      `connector = 'mysql-cdc'` options instead of `FROM` a source; Debezium then takes the
      snapshot.
    loses: The rows loaded so far and any dependants of the table.
known_bugs:
  - {issue: 23259, fixed_in: v2.6.2}
provenance: {origin: model-written, verified: true}
