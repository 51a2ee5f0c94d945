id: mongodb-cdc-resume-point-lost
area: cdc
severity: error
family: external-system
tags: [cdc, mongodb, recovery]
messages:
  - template: >-
      Resume of change stream was not possible, as the resume point may no longer be in the oplog
    third_party: MongoDB
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "cannot resume stream; the resume token was not found"
    third_party: MongoDB
example: |
  ERROR risingwave_connector_node: Producer failure error="com.mongodb.MongoCommandException: Command failed with error 286 (ChangeStreamHistoryLost): Resume of change stream was not possible, as the resume point may no longer be in the oplog."
meaning: >-
  MongoDB cannot find the event at which the change stream should resume. The table receives no more
  changes.
trigger: The connector reopens its stream with a saved resume token.
situations:
  - The oplog wrapped during an outage or a long initial snapshot.
  - The URL now leads to a restored or different cluster.
solutions:
  - risk: read-only
    text: Compare the oplog's time span with how long the table has been behind.
    command: rs.printReplicationInfo()
    runs_on: the upstream MongoDB
  - risk: read-only
    text: See the oplog's present minimum retention, in hours.
    command: db.serverStatus().oplogTruncation.oplogMinRetentionHours
    runs_on: the upstream MongoDB
  - risk: changes-cluster
    text: >-
      So that it does not recur, raise the minimum retention above its present value on each member.
      This does not bring back what is gone.
    command: >-
      db.adminCommand({replSetResizeOplog: 1, minRetentionHours: <more_hours>})
    runs_on: the upstream MongoDB
  - risk: destructive
    text: >-
      Drop and recreate the table. `ALTER SOURCE ... RESET` is refused for a table with its own
      connector.
    loses: The table's documents and its dependants until the collection is read again.
related:
  - {id: cdc-offset-no-longer-available, relation: similar}
provenance: {origin: model-written, verified: true}
