id: hdfs-safe-mode
area: object-store
severity: critical
family: external-system
tags: [object-store, checkpoint]
messages:
  - template: 'Name node is in safe mode'
    third_party: HDFS
    sites:
      - path: src/object_store/src/object/opendal_engine/webhdfs.rs
        line: 36
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_object_store::object: upload failed error=Unexpected (permanent) at write => Cannot create file/rw/hummock/41.data. Name node is in safe mode.
meaning: >-
  HDFS is read-only for now. If it holds RisingWave's state, no checkpoint can be written until that
  ends.
trigger: >-
  A file is created, renamed or deleted while the NameNode is in safe mode.
situations:
  - >-
    The NameNode has restarted and is waiting for DataNodes to report their blocks.
  - >-
    Its own disk is nearly full, or an administrator turned safe mode on.
solutions:
  - risk: read-only
    text: >-
      Check the mode; the rest of the message or the NameNode's web page gives the reason.
    command: >-
      hdfs dfsadmin -safemode get
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Bring the missing DataNodes back, and safe mode ends by itself. After freeing disk space, or
      after maintenance, end it with `hdfs dfsadmin -safemode leave`.
related:
  - {id: hummock-upload-failed, relation: causes}
  - {id: hdfs-no-datanode, relation: similar}
provenance: {origin: model-written, verified: true}
