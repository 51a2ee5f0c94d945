id: sink-lag
title: A sink is behind or silent
summary: A decoupled sink queues its rows and retries, so it can be failing or slow while everything else looks healthy.
alerts:
  - Sink lag too large
  - Log Store Lag
  - log_store_latest_read_epoch
  - log_store_latest_write_epoch
  - user_sink_error_cnt
phrasings:
  - sink is lagging
  - sink is not writing anything
  - sink stopped delivering
  - sink is stuck
  - sink throughput dropped to zero
  - sink is very slow
  - sink keeps retrying
  - sink errors are increasing
  - log store keeps growing
  - decoupled sink has a backlog
  - the view is up to date but the downstream table is not
  - data is not reaching the destination
  - downstream system is hours behind
  - Kafka sink produces no messages to the output topic
  - JDBC sink to Postgres is delayed
  - Iceberg sink has no new commits
  - rows are not landing in ClickHouse, StarRocks or Snowflake
  - Elasticsearch or Redis is not getting updates
  - nothing is exported to the BigQuery warehouse
  - the target database has stale data
  - nothing has been written to the target
  - sink has not committed for hours
  - sink writes no files to S3 or Delta Lake
  - rows never arrive downstream
  - downstream consumers see no new messages
  - sink output is delayed
  - the sink is falling behind its view
  - writes to the external database are backed up
  - the view is correct but the copy in the destination is stale
  - recent data is missing in the destination
  - writing out to MySQL or Postgres is behind
  - the output topic has gone quiet although the view changes
checks:
  - id: failing-sinks
    outcomes:
      - id: some
        meaning: >-
          A decoupled sink retries without end, and any other sink sets off a recovery. Paste the failure to
          the bot for its cause.
        leads_to: {record: sink-retrying-after-error}
      - id: none
        meaning: The sink reports no failure.
        leads_to: {check: rate-limit}
  - id: rate-limit
    outcomes:
      - id: zero
        meaning: A limit of 0 on `SINK` pauses delivery. On `SOURCE` it leaves the sink with nothing to deliver.
        steps:
          - risk: changes-cluster
            text: >-
              Unless it was paused on purpose, let the sink write, at a rate that the target can bear. This
              works only on a decoupled sink.
            runs_on: RisingWave
            command: ALTER SINK <sink> SET sink_rate_limit = <rows_per_second>;
          - risk: changes-cluster
            text: If it is the source that is paused, lift its limit.
            runs_on: RisingWave
            command: ALTER SOURCE <source> SET source_rate_limit TO DEFAULT;
      - id: limited
        meaning: A limit on `SINK` or `SOURCE` delays rows whenever they come faster than it allows.
        steps:
          - risk: changes-cluster
            text: If the limit is on `SINK`, raise it as far as the target can bear.
            runs_on: RisingWave
            command: ALTER SINK <sink> SET sink_rate_limit = <rows_per_second>;
        leads_to: {check: barrier-age}
      - id: none
        meaning: No limit holds it back.
        leads_to: {check: barrier-age}
  - id: barrier-age
    outcomes:
      - id: late
        meaning: Rows reach the sink late, and many sinks commit only at checkpoints. A slow sink that is not decoupled can be the cause.
        leads_to: {playbook: barrier-stuck}
      - id: fresh
        meaning: The jobs before the sink keep up.
        leads_to: {check: sink-backlog}
  - id: sink-backlog
    question: Are rows queuing for the sink?
    steps:
      - risk: read-only
        text: In Grafana's dev dashboard, open Log Store Lag under Sink Metrics.
    outcomes:
      - id: growing
        label: The lag is large or grows
        meaning: >-
          The target has been taking rows more slowly than they come, or a write hangs. They are kept in the log
          store meanwhile.
        steps:
          - risk: read-only
            text: Look at the target for load, lock waits and quotas. For upserts, check that the key is indexed.
          - risk: changes-cluster
            text: If the target has room to spare, give the sink more writers.
            runs_on: RisingWave
            command: ALTER SINK <sink> SET PARALLELISM = <parallelism>;
      - id: level
        label: The lag is small and level
        meaning: The sink delivers what it gets, so it may be getting nothing.
        steps:
          - risk: read-only
            text: >-
              Check its query and its target. A sink with `commit_checkpoint_interval` shows rows only once in
              that many checkpoints.
            runs_on: RisingWave
            command: SHOW CREATE SINK <sink>;
        leads_to: {playbook: source-idle}
      - id: unknown
        label: I cannot tell
        meaning: The rows themselves show on which side of the sink the delay is.
        steps:
          - risk: read-only
            text: >-
              Compare the newest row in the target with the newest in the view or table that the sink reads. If
              only the target is behind, look there for load, lock waits and quotas.
references:
  - {title: Sources and sinks, url: 'https://docs.risingwave.com/troubleshoot/troubleshoot-source-sink'}
provenance: {origin: model-written, verified: true}
