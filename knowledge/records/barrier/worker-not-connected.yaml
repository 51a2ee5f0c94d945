id: worker-not-connected
area: barrier
severity: error
family: connectivity
tags: [barrier, meta, network]
messages:
  - template: unconnected worker node {worker_id}
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 1170
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'unconnected worker node: {host}'
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 270
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
example: |
  WARN risingwave_meta::barrier::worker: failed to inject database initial barrier database_id=1 e=unconnected worker node 5
meaning: >-
  The meta node has a barrier for a compute node to which it has no control stream. The connection
  is down or was never made. The barrier fails and recovery follows.
trigger: A barrier is injected for actors that are placed on that worker.
situations:
  - >-
    The node died and its heartbeat has not yet expired (`max_heartbeat_interval_secs`, 60 by
    default).
  - The node can reach meta, but meta cannot reach the node's advertised address.
solutions:
  - risk: read-only
    text: Get the address that meta dials, and test it from the meta node's host.
    command: SELECT host, port, state FROM rw_catalog.rw_worker_nodes WHERE id = <worker_id>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Start the node again, or correct its `--advertise-addr`. A node that is gone for good leaves
      the cluster when its heartbeat expires.
related:
  - id: control-stream-connect-failed
    relation: follows-from
  - id: control-stream-lost
    relation: follows-from
provenance: {origin: model-written, verified: true}
