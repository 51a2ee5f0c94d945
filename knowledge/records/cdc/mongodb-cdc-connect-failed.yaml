id: mongodb-cdc-connect-failed
area: cdc
severity: error
family: connectivity
tags: [cdc, mongodb, network]
messages:
  - template: "Failed to connect to MongoDB at {url} within {seconds} seconds: {cause}"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MongoDbValidator.java
        line: 112
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Failed to connect to MongoDB at {url} within {seconds} seconds"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MongoDbValidator.java
        line: 106
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: Internal error: Failed to connect to MongoDB at mongodb://mongo:27017/?replicaSet=rs0 within 5 seconds: Timed out while waiting for a server
meaning: >-
  The meta node's `ping` to MongoDB failed or timed out. The message repeats the
  full URL, so mask any password before you share it.
trigger: Creating a `mongodb-cdc` table.
situations:
  - The replica set advertises member names, such as `localhost`, that RisingWave cannot reach.
  - An IP allow list blocks the node, or the credentials, `authSource` or `replicaSet` are wrong.
solutions:
  - risk: read-only
    text: From the meta node's network, connect with the same URL and list the advertised members.
    command: mongosh '<url>' --eval 'db.hello().hosts'
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Make each member of the replica set reachable from meta and compute nodes, correct
      `mongodb.url` and run the `CREATE` again.
related:
  - {id: mongodb-cdc-not-replica-set, relation: similar}
references:
  - title: MongoDB CDC
    url: https://docs.risingwave.com/ingestion/sources/mongodb-cdc
provenance: {origin: model-written, verified: true}
