id: mongodb-cdc-collection-id-null
area: cdc
severity: error
family: broken-invariant
tags: [cdc, mongodb, debezium]
messages:
  - template: >-
      because the return value of "io.debezium.connector.mongodb.SourceInfo.collectionId()" is null
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: engine#21 terminated with error. java.lang.NullPointerException: Cannot invoke "io.debezium.connector.mongodb.CollectionId.name()" because the return value of "io.debezium.connector.mongodb.SourceInfo.collectionId()" is null
meaning: >-
  Debezium's MongoDB connector crashed on a position that names no collection.
trigger: The connector asks for the collection of its current offset and there is none.
situations:
  - Several long-running `mongodb-cdc` tables fail together.
solutions:
  - risk: read-only
    text: >-
      Save the full stack trace, and check whether the oplog still reaches back to when the table
      last changed.
    command: rs.printReplicationInfo()
    runs_on: the upstream MongoDB
  - risk: destructive
    text: If it does not recover, recreate the table to begin from a new snapshot.
    loses: The table and everything that depends on it, until rebuilt.
known_bugs:
  - {issue: 25643}
related:
  - {id: mongodb-cdc-resume-point-lost, relation: similar}
provenance: {origin: model-written, verified: true}
