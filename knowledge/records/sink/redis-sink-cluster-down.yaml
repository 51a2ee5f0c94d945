id: redis-sink-cluster-down
area: sink
severity: error
family: external-system
tags: [sink, redis]
messages:
  - template: 'ClusterDown: The cluster is down'
    third_party: Redis
    generic: true
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 1002
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'ClusterDown: Hash slot not served'
    third_party: Redis
    generic: true
example: |
  Executor error: Sink error: Redis error: An error was signalled by the server - ClusterDown: The cluster is down
meaning: >-
  The Redis Cluster that the sink writes to is refusing commands. It is Redis that is down, not the
  RisingWave cluster.
trigger: Some hash slots have no working primary, or the node cannot reach most of the primaries.
solutions:
  - risk: read-only
    text: Look for failed nodes and for slots that are not covered.
    command: redis-cli --cluster check <redis_host>:<redis_port>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Bring the failed Redis nodes back, or promote their replicas. The sink resumes when `CLUSTER
      INFO` says `cluster_state:ok`.
related:
  - {id: redis-sink-read-only-replica, relation: similar}
provenance:
  origin: model-written
  verified: true
  note: >-
    Provoked on Redis 7.0; the check was run on a cluster with unassigned slots. The client's
    wrapping is from the source of redis-rs 0.28 and 1.0.
