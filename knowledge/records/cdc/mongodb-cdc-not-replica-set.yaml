id: mongodb-cdc-not-replica-set
area: cdc
severity: error
family: configuration
tags: [cdc, mongodb]
messages:
  - template: "The $changeStream stage is only supported on replica sets"
    third_party: MongoDB
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector_node: Producer failure error="com.mongodb.MongoCommandException: Command failed with error 40573 (Location40573): 'The $changeStream stage is only supported on replica sets'"
meaning: >-
  The MongoDB server is a standalone one, which has no oplog and so no change stream.
trigger: The connector opens a change stream on a `mongod` that was started without a replica set.
situations:
  - A default Docker image is used for a trial.
solutions:
  - risk: read-only
    text: Ask the server for its set name; a standalone has none.
    command: db.hello().setName
    runs_on: the upstream MongoDB
  - risk: interrupts
    text: >-
      Restart `mongod` with `--replSet rs0` and initiate the set under a name that RisingWave can
      resolve. One member is enough.
    command: >-
      rs.initiate({_id: 'rs0', members: [{_id: 0, host: '<mongodb_host>:27017'}]})
    runs_on: the upstream MongoDB
references:
  - title: MongoDB CDC
    url: https://docs.risingwave.com/ingestion/sources/mongodb-cdc
provenance: {origin: model-written, verified: true}
