id: slow-query
title: A SELECT is slow
summary: A query is slow because it reads or computes too much, or because it shares busy nodes with other work.
alerts:
  - distributed_query_latency
  - frontend_latency_local_execution
phrasings:
  - SELECT is slow
  - queries are taking a long time
  - query latency is high
  - p99 query latency went up
  - batch query is slow
  - ad hoc query takes minutes
  - SELECT on a materialized view takes seconds
  - simple SELECT hangs
  - SELECT count(*) never returns
  - point lookup by id is slow
  - queries keep timing out
  - serving latency has degraded
  - reads used to take milliseconds
  - dashboard queries load slowly
  - API response time is bad when reading from a view
  - query does a full table scan
  - the index is not being used
  - long running query is hogging the frontend
  - reading from the view is slow
  - query runs forever
  - query hits the statement timeout
  - SELECT with ORDER BY and LIMIT is slow
  - lookups got slower
  - BI tool queries are sluggish
  - read latency spiked
  - speed up a slow query
  - charts and reports take long to load
  - a point lookup misses its deadline
  - reads from the application take seconds
checks:
  - id: query-plan
    question: What does the query's plan show?
    steps:
      - risk: read-only
        text: >-
          This plans the query without running it. Look at the scans at the bottom, and pick the first answer
          that fits. A source shows as `BatchKafkaScan` or `BatchSource`.
        runs_on: RisingWave
        command: EXPLAIN <query>;
    outcomes:
      - id: full-scan
        label: BatchScan with no scan_ranges
        meaning: >-
          Unless the scan has a `limit`, it reads the whole table. A filter narrows a scan only by the leading
          columns of a key or an index.
        steps:
          - risk: changes-cluster
            text: Index the columns that it filters by. The index is backfilled first, which adds load.
            runs_on: RisingWave
            command: CREATE INDEX <index> ON <table> (<columns>);
      - id: computes
        label: Large joins or aggregations
        meaning: That work is done afresh for every query.
        steps:
          - risk: changes-cluster
            text: If the query is run often, keep its result in a materialized view and read that.
      - id: source
        label: It scans a source
        meaning: A source stores nothing, so each query reads from the outside system.
        steps:
          - risk: changes-cluster
            text: Keep the rows in a table or a materialized view, and query that.
      - id: narrow
        label: Scans with scan_ranges
        meaning: The query reads only a range, so look at what it competes with.
        leads_to: {check: running-queries}
  - id: running-queries
    question: Are other long queries running?
    steps:
      - risk: read-only
        text: Look at `Time` for each `SELECT`.
        runs_on: RisingWave
        command: SHOW PROCESSLIST;
    outcomes:
      - id: some
        label: 'Yes'
        meaning: Queries share their nodes' CPU, memory and caches.
        steps:
          - risk: interrupts
            text: >-
              End the heaviest `SELECT` by its `Id` in `SHOW PROCESSLIST`, such as `2:15`. Never pick a
              `CREATE`, whose job would be cancelled.
            runs_on: RisingWave
            since: v2.5.0
            command: KILL '<id>';
          - risk: interrupts
            text: >-
              End the heaviest `SELECT` by its `Id` in `SHOW PROCESSLIST`, while connected to the same frontend.
              Never pick a `CREATE`, whose job would be cancelled.
            runs_on: RisingWave
            before: v2.5.0
            command: KILL <id>;
      - id: none
        label: 'No'
        meaning: No long query is in the way.
        leads_to: {check: serving-nodes}
  - id: serving-nodes
    question: Do the nodes that serve queries also run streaming jobs?
    steps:
      - risk: read-only
        text: Look for nodes with both columns true.
        runs_on: RisingWave
        command: |-
          SELECT host, is_serving, is_streaming FROM rw_catalog.rw_worker_nodes
          WHERE type = 'WORKER_TYPE_COMPUTE_NODE';
    outcomes:
      - id: shared
        label: Yes, they do both
        meaning: A backfill or a heavy job can take CPU and cache from queries.
        steps:
          - risk: interrupts
            text: To keep them apart, add nodes with `--role serving`, and restart the others with `--role streaming`.
        leads_to: {playbook: backpressure}
      - id: dedicated
        label: No, they only serve
        meaning: Suspect rows that are not in the cache, and files that compaction has yet to merge.
        steps:
          - risk: read-only
            text: Run the query twice. If the second run is fast, the first was waiting for the object store.
        leads_to: {playbook: write-stall}
references:
  - {title: Serving optimizations, url: 'https://docs.risingwave.com/performance/serving-optimizations'}
  - {title: Dedicated compute nodes, url: 'https://docs.risingwave.com/operate/dedicated-compute-node'}
provenance: {origin: model-written, verified: true}
