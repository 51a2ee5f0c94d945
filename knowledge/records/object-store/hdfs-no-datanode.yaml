id: hdfs-no-datanode
area: object-store
severity: critical
family: external-system
tags: [object-store, network]
messages:
  - template: 'could only be written to {written} of the {required} minReplication nodes'
    third_party: HDFS
    sites:
      - path: src/object_store/src/object/opendal_engine/webhdfs.rs
        line: 36
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_object_store::object: upload failed error=File /rw/hummock/41.data could only be written to 0 of the 1 minReplication nodes. There are 3 datanode(s) running and 3 node(s) are excluded in this operation.
meaning: >-
  The NameNode answered, but found no DataNode to store a block on. The counts after this text tell
  the cases apart.
trigger: >-
  HDFS allocates a block for a file that RisingWave is writing.
situations:
  - >-
    No DataNode is running.
  - >-
    All are excluded, because the writer failed to reach each of them.
  - >-
    They run and none is excluded, but their disks are full.
solutions:
  - risk: read-only
    text: >-
      List the live DataNodes and their free space.
    command: >-
      hdfs dfsadmin -report
    runs_on: shell
  - risk: changes-cluster
    text: Start the DataNodes, add capacity, or open their data transfer port to the writer.
related:
  - {id: hummock-upload-failed, relation: causes}
provenance: {origin: model-written, verified: true}
