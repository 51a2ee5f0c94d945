id: rpc-client-creation-failed
area: cluster
severity: error
family: connectivity
tags: [grpc, network, batch]
messages:
  - template: failed to create RPC client to {address}
    generic: true
    sites:
      - path: src/rpc_client/src/lib.rs
        line: 176
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to batch service failed: Internal error
    2: failed to create RPC client to compute-2.rw.svc:5688
meaning: >-
  One RisingWave node could not open a connection to another. The address is the one that the target
  advertised when it registered; port 5688 is a compute node's default.
trigger: A query, barrier or diagnostic request needs a node to which no connection is open yet.
situations:
  - The node crashed or is restarting, and is still listed as a worker.
  - Its `--advertise-addr` cannot be resolved or reached from the other nodes.
solutions:
  - risk: read-only
    text: See whether the node is still registered, then check its process and its last exit reason.
    command: SELECT id, host, port, type, state FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Test the name and port from the caller's host, not from your own. Retry once the node is back.
  - risk: interrupts
    text: >-
      If the address is wrong, restart the target node with an `--advertise-addr` that every other
      node can reach.
related:
  - {id: tcp-connection-refused, relation: similar}
  - {id: dns-lookup-failed, relation: similar}
provenance: {origin: model-written, verified: true}
