id: backpressure
title: Backpressure or high CPU
summary: One slow operator holds up all that feeds it, so find that operator before adding machines.
alerts:
  - Actor Output Blocking Time Ratio
  - CPU Saturation (avg/core)
  - CPU Saturation (k8s limit)
  - stream_actor_output_buffer_blocking_duration_ns
  - stream_join_matched_join_keys
phrasings:
  - backpressure is high
  - back pressure at 100% between fragments
  - fragments are backpressured
  - the dashboard graph is all red
  - actor output buffer is blocked
  - which job is the bottleneck
  - find the view that slows everything down
  - which fragment or operator is slow
  - compute CPU is pegged
  - CPU usage is high on compute nodes
  - CPU saturation
  - CPU throttling on compute pods
  - which view is using all the CPU
  - one compute node is much hotter than the rest
  - data skew on a hot key
  - streaming throughput has dropped
  - streaming job is slow and cannot keep up
  - streaming join is slow
  - join amplification
  - aggregation is the bottleneck
  - UDF latency is slowing the stream
  - cache miss rate is high
  - upstream fragments are blocked by a downstream one
  - one heavy view drags down the other jobs
  - processing got much slower after adding a view
  - compute is maxed out at 100% CPU
  - actors are busy all the time
  - output blocking ratio is high
  - the pipeline is slow, where is the bottleneck
  - load is uneven across nodes
  - a UDF is slow and holds everything up
  - external function calls are the bottleneck
checks:
  - id: blocked-fragments
    question: Is a fragment's output blocked for most of the time?
    steps:
      - risk: read-only
        text: >-
          In Grafana's dev dashboard, find the panel whose name starts with Actor Output Blocking. Follow the
          blocked channels downstream, to the first fragment whose own output is not blocked.
      - risk: read-only
        text: Name that fragment's job. This finds only jobs of your database that you may read.
        runs_on: RisingWave
        command: |-
          SELECT r.relation_type, r.name FROM rw_catalog.rw_fragments f
          JOIN rw_catalog.rw_relations r ON r.id = f.table_id WHERE f.fragment_id = <fragment_id>;
    outcomes:
      - id: blocked
        label: 'Yes'
        meaning: The first fragment that is not blocked itself is the bottleneck, and those before it only wait.
        leads_to: {check: slow-operator}
      - id: unknown
        label: I cannot tell
        meaning: An await-tree dump shows what every actor is waiting for, and needs no Grafana.
        leads_to: {check: slow-operator}
      - id: none
        label: Nothing is blocked
        meaning: No single operator is holding the others up.
        leads_to: {check: compute-cpu}
  - id: slow-operator
    question: What is the slow job spending its time on?
    steps:
      - risk: read-only
        text: >-
          Open Await Tree Dump in meta's dashboard, on port 5691. Look for an operator marked `!!!` whose
          children are far younger, or for an old `store_`, `fetch_block` or `udf_call` span. A sink's writer is
          under `consume_log`. A chain that is old down to a `Merge`, a `Source`, an input or a `dispatch` only
          waits.
      - risk: read-only
        text: Or measure each of a view's operators, which takes ten seconds.
        runs_on: RisingWave
        since: v2.4.0
        command: EXPLAIN ANALYZE MATERIALIZED VIEW <view>;
    outcomes:
      - id: join
        label: A join
        meaning: Most often, a key with very many matches turns each change into a flood of rows.
        leads_to: {record: join-high-amplification}
      - id: storage
        label: store_ or fetch_block spans
        meaning: The operator waits for storage, most often because its state does not fit in the caches.
        steps:
          - risk: read-only
            text: >-
              In Grafana's dev dashboard, look at Executor Cache Miss Ratio, and at the latency under Object
              Storage.
          - risk: interrupts
            text: If misses are high, give the compute nodes more memory, which restarts them.
        leads_to: {playbook: write-stall}
      - id: sink
        label: A sink
        meaning: The target is slow, and a sink that is not decoupled passes that on to everything before it.
        steps:
          - risk: read-only
            text: Look at the target for load, lock waits and quotas.
          - risk: changes-cluster
            text: >-
              If the sink is not decoupled, set this in the session that next creates it. Its rows then queue in
              storage.
            runs_on: RisingWave
            command: SET sink_decouple = true;
      - id: udf
        label: A user-defined function
        meaning: Rows wait for each call to return.
        steps:
          - risk: read-only
            text: Look at the `udf_latency` metric, and at the load on the UDF server if there is one.
      - id: other
        label: Another operator, or unclear
        meaning: It may simply have more work than CPU.
        leads_to: {check: compute-cpu}
  - id: compute-cpu
    question: How busy are the compute nodes?
    steps:
      - risk: read-only
        text: Compare each compute node's CPU use with its limit, which `kubectl describe pod` shows.
        runs_on: shell
        command: kubectl top pods
    outcomes:
      - id: all
        label: All near their limit
        meaning: The cluster is too small for its load.
        steps:
          - risk: read-only
            text: In Grafana's dev dashboard, CPU Usage Per Streaming Job shows which job takes the most.
            since: v2.8.0
          - risk: interrupts
            text: Add compute nodes. Jobs with adaptive parallelism are moved onto them.
      - id: one
        label: One much busier
        meaning: >-
          Suspect a hot key, or a job with few actors. All rows with the same key go to one actor, so more nodes
          do not help.
        steps:
          - risk: read-only
            text: Count the rows for each join or `GROUP BY` key, and look for a NULL or a placeholder at the top.
      - id: none
        label: None is busy
        meaning: If a job is slow all the same, it waits on something outside, or has too few actors to use the cores.
        steps:
          - risk: read-only
            text: See each job's parallelism.
            runs_on: RisingWave
            command: SELECT name, parallelism, max_parallelism FROM rw_catalog.rw_streaming_jobs;
          - risk: changes-cluster
            text: >-
              If the slow job's is fixed or bounded at a low number, let it follow the cluster's size. `ALTER
              TABLE` and `ALTER SINK` take the same clause.
            runs_on: RisingWave
            command: ALTER MATERIALIZED VIEW <view> SET PARALLELISM = ADAPTIVE;
references:
  - {title: High latency, url: 'https://docs.risingwave.com/performance/troubleshoot-high-latency'}
  - {title: Specific bottlenecks, url: 'https://docs.risingwave.com/performance/specific-bottlenecks'}
provenance: {origin: model-written, verified: true}
