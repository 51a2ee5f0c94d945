id: mongodb-sink-command-failed
area: sink
severity: error
family: external-system
tags: [sink, mongodb, network, auth]
messages:
  - template: 'failed to send hello command to mongodb'
    sites:
      - path: src/connector/src/sink/mongodb.rs
        line: 321
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'sending bulk write command failed, database: {database}'
    sites:
      - path: src/connector/src/sink/mongodb.rs
        line: 81
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Server selection timeout: No available servers'
    third_party: MongoDB Rust driver
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: failed to validate sink: Mongodb error: failed to send hello command to mongodb
meaning: >-
  A command from the MongoDB sink failed as a whole. `hello` is the meta node's connection test at
  `CREATE SINK`; a bulk write comes from a compute node.
trigger: >-
  The driver finds no usable server, cannot sign in, or has its command refused.
situations:
  - >-
    The replica set advertises host names that RisingWave's nodes cannot resolve, or has no primary.
  - >-
    The user is defined in `admin`, but the URL names another database and has no `authSource`.
  - >-
    The user lacks write access, which the test at creation does not check.
solutions:
  - risk: read-only
    text: >-
      Try the same `mongodb.url` from the network of the node that logged this.
    command: mongosh '<mongodb_url>' --eval 'db.hello()'
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Make every address that `db.hello()` lists under `hosts` reachable, including any IP allow
      list, and give the user `readWrite` on the target database.
related:
  - {id: mongodb-cdc-connect-failed, relation: similar}
  - {id: mongodb-sink-write-errors, relation: similar}
provenance: {origin: model-written, verified: true}
