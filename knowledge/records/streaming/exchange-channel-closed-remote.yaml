id: exchange-channel-closed-remote
area: streaming
severity: error
family: recovery
tags: [exchange, network, recovery]
symptom: true
messages:
  - template: 'exchange channel from remote upstream actor {upstream_actor_id} closed unexpectedly'
    sites:
      - path: src/stream/src/executor/exchange/error.rs
        line: 80
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Actor 740 exited unexpectedly: Executor error: exchange channel from remote upstream actor 655 closed unexpectedly
meaning: >-
  The data stream from an actor on another compute node ended. That actor failed, its node went
  away, or the connection broke; the node that logged this is usually healthy.
trigger: The gRPC exchange stream to the upstream node closes or returns an error.
situations:
  - The other node was OOM-killed, panicked or was evicted.
  - A rolling restart or a network fault cut the connection.
solutions:
  - risk: read-only
    text: Look for a compute node that has just restarted or is missing.
    command: >-
      SELECT id, host, state, started_at FROM rw_catalog.rw_worker_nodes ORDER BY started_at DESC;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If the upstream actor's node restarted, read its last log and exit reason. Exit code 137 with
      no panic usually means it ran out of memory.
    command: >-
      kubectl logs <upstream_pod> --previous
    runs_on: shell
  - risk: read-only
    text: >-
      If no node restarted, search the other nodes for an earlier actor error, then check the
      network between them.
references:
  - title: 'Out of memory'
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-oom
provenance: {origin: model-written, verified: true}
