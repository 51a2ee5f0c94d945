id: minio-storage-full
area: object-store
severity: critical
family: resource-limit
tags: [s3, object-store, checkpoint]
messages:
  - template: 'Storage backend has reached its minimum free {drive} threshold'
    third_party: MinIO
    sites:
      - path: src/object_store/src/object/error.rs
        line: 43
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'XMinioStorageFull'
    third_party: MinIO
example: |
  ObjectStore failed with IO error: Unexpected (permanent) at Writer::close => S3Error { code: "XMinioStorageFull", message: "Storage backend has reached its minimum free drive threshold. Please delete a few objects to proceed." }
meaning: >-
  MinIO refuses writes because a drive is nearly out of space or inodes. If it holds the state
  store, checkpoints fail, and compaction cannot free space since it must write first. Do not follow
  the advice to delete objects: removing Hummock files corrupts the cluster.
trigger: An upload arrives when free space is under MinIO's reserve.
situations:
  - The Docker VM's disk or the MinIO volume has filled up.
  - Unbounded state, long time travel retention or old meta backups keep files alive.
solutions:
  - risk: read-only
    text: Check both space and inodes on MinIO's drives.
    command: df -h <minio_dir>; df -i <minio_dir>
    runs_on: shell
  - risk: read-only
    text: If MinIO holds the state store, find the largest tables, to see what to bound.
    command: >-
      SELECT id, total_key_size + total_value_size AS bytes FROM rw_catalog.rw_table_stats ORDER BY
      2 DESC LIMIT 10;
    runs_on: RisingWave
    unless: {says: [Connector error, File error, Iceberg error, DeltaLake error, kinesis, dynamodb]}
  - risk: changes-cluster
    text: Enlarge the volume or move unrelated files off it.
related:
  - {id: local-disk-full, relation: similar}
references:
  - title: 'MinIO: minimum free drive threshold'
    url: https://github.com/minio/minio/issues/16185
provenance: {origin: model-written, verified: true}
