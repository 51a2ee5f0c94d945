id: sink-response-stream-ended
area: sink
severity: error
family: recovery
tags: [sink, grpc, jdbc]
symptom: true
messages:
  - template: end of response stream
    generic: true
    sites:
      - path: src/connector/src/sink/remote.rs
        line: 349
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/rpc_client/src/lib.rs
        line: 246
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  actor exit with error actor_id=310 error=Executor error: Sink error: Remote sink error: end of response stream
meaning: >-
  The other end of a two-way stream stopped without giving a reason. That end is a sink's Java
  writer or committer in the same process, or its commit coordinator on the meta node.
trigger: RisingWave waits for a reply on a stream whose peer has already finished.
situations:
  - >-
    A JDBC or Cassandra writer's thread ended on an exception that it only logged, such as one
    thrown while it was closing after a failed write.
solutions:
  - risk: read-only
    text: >-
      Under `Remote sink error`, search the same node's log for `risingwave_connector_node` just
      before, and look for a Java exception.
  - risk: read-only
    text: >-
      If the peer was the coordinator, read the meta node's log for that moment, and look for a
      recovery.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs ORDER BY timestamp DESC LIMIT
      20;
    runs_on: RisingWave
related:
  - {id: sink-coordination-failed, relation: follows-from}
provenance: {origin: model-written, verified: true}
