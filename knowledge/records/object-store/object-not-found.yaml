id: object-not-found
area: object-store
severity: critical
family: not-found
tags: [object-store, s3, hummock]
messages:
  - template: 'NotFound (permanent) at read'
    third_party: OpenDAL
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'NotFound (persistent) at read'
    third_party: OpenDAL
  - template: 'NotFound (permanent) at stat'
    third_party: OpenDAL
  - template: 'The specified key does not exist'
    third_party: Amazon S3
    sites:
      - path: src/object_store/src/object/error.rs
        line: 29
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'S3Error {{ code: "NoSuchKey"'
    third_party: OpenDAL
example: |
  Hummock error: ObjectStore failed with IO error: NotFound (permanent) at read, context: { service: s3, path: hummock/88/51207.data } => S3Error { code: "NoSuchKey", message: "" }
meaning: >-
  The object at `path` is not in the store. For a Hummock `.data` file, live state may be missing,
  and recovery can then loop. For `cluster_id/0`, `checkpoint/0` or a backup manifest on first
  start, it is normal; for a connector, the missing file is one of its own.
trigger: A node reads an object that was deleted or never stored.
situations:
  - A lifecycle rule, clean-up script or second cluster removed files.
  - The store lost data, or the meta store was rolled back to a state whose files were collected.
solutions:
  - risk: read-only
    text: >-
      Check that the bucket and path are right, and find out from lifecycle rules and access logs
      what removed the object.
  - risk: read-only
    text: For a `.data` file, the number is its object id; find the tables in it.
    command: SELECT table_ids FROM rw_catalog.rw_hummock_sstables WHERE object_id = <object_id>;
    runs_on: RisingWave
    when: {says: [.data]}
  - risk: changes-cluster
    text: >-
      Stop whatever is removing objects, then bring this one back from bucket versioning or a
      replica, at the same path.
  - risk: destructive
    text: >-
      If a `.data` file of the state store is unrecoverable, drop and recreate the relations that
      use it.
    loses: Their data, except what sources can deliver again.
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
prevention:
  - Turn on bucket versioning, and never expire current objects under the data directory.
known_bugs:
  - issue: 19865
provenance: {origin: model-written, verified: true}
