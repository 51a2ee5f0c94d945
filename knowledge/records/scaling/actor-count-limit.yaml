id: actor-count-limit
area: scaling
severity: error
family: resource-limit
tags: [scaling, ddl]
messages:
  - template: "Actor count per parallelism exceeds the {limit_type} limit."
    sites:
      - path: src/frontend/src/session.rs
        line: 1512
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Protocol error: Actor count per parallelism exceeds the critical limit.
meaning: >-
  A compute node runs too many actors for its parallelism. Past the `recommended` limit (100 per
  unit by default) this is only a notice; past the `critical` one (400), new tables, materialized
  views and sinks are refused. Running jobs go on.
trigger: >-
  One of those is created while any node is over the limit.
situations:
  - >-
    There are hundreds of jobs, each spread over all cores.
solutions:
  - risk: read-only
    text: Count the actors on each node.
    command: SELECT worker_id, count(*) FROM rw_catalog.rw_actors GROUP BY worker_id;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Give light jobs a small fixed parallelism.
    command: ALTER MATERIALIZED VIEW <view> SET PARALLELISM = 2;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If CPU, memory and barrier latency are healthy, `SET bypass_cluster_limits = true` lets this
      session proceed.
references:
  - title: "Cluster limits"
    url: https://docs.risingwave.com/operate/cluster-limit
  - title: "Managing many streaming jobs"
    url: https://docs.risingwave.com/operate/manage-a-large-number-of-streaming-jobs
provenance: {origin: model-written, verified: true}
