id: control-stream-lost
area: barrier
severity: error
family: connectivity
tags: [barrier, meta, network, grpc]
symptom: true
messages:
  - template: get error from response stream
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 503
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::barrier::rpc: get error from response stream worker_id=3 host=Some(HostAddress { host: "compute-1", port: 5688 }) err=end of stream
meaning: >-
  The meta node's barrier connection to a compute node has ended. Databases with actors on that node
  go into recovery, and meta reconnects unless the node was removed or is shutting down.
trigger: The long-lived gRPC control stream returns an error or closes.
situations:
  - The compute process was OOM-killed or panicked; `err` is then a transport error.
  - The compute node closed the stream itself after a failed checkpoint, and `err` says so.
  - A proxy or network fault cut the connection.
solutions:
  - risk: read-only
    text: A recent `started_at` for that worker means that its process was restarted.
    command: SELECT id, host, state, started_at FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      On Kubernetes, read the compute pod's reason under `Last State`, then the log of the previous
      container.
    command: kubectl describe pod <compute_pod>
    runs_on: shell
related:
  - id: database-reset
    relation: causes
  - id: worker-shutting-down
    relation: similar
references:
  - title: Recovery failure
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-recovery-failure
provenance: {origin: model-written, verified: true}
