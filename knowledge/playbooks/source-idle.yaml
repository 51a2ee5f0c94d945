id: source-idle
title: A source brings in no rows
summary: A source can be blocked, paused, failing or skipping messages while the cluster looks healthy.
alerts:
  - source_status_is_up
  - stream_source_output_rows_counts
  - user_source_error_cnt
phrasings:
  - source is not ingesting
  - source throughput dropped to zero
  - no data is coming in from the source
  - no new rows in the table
  - Kafka source stopped consuming
  - Kafka source reads nothing
  - the topic has messages but the table is empty
  - created a source and the view over it has zero rows
  - producer is sending but nothing shows up
  - ingestion has stopped
  - ingest rate is flat at 0 rows per second
  - source is idle
  - source is down
  - source went silent
  - source seems paused
  - source errors are increasing
  - not receiving events from Kinesis
  - Pulsar source gets no messages
  - S3 source does not pick up new files
  - NATS, MQTT or Pub/Sub messages are not arriving
  - messages from the topic are skipped or missing
  - selecting from the new source returns no rows
  - source is not reading from the topic
  - table stopped receiving events
  - row count of the table is not going up
  - nothing has been ingested since last night
  - source was created without error but there is no data
  - new files in the bucket are not loaded
  - input rate is zero
  - messages are visible in Kafka but the count in the table stays put
  - producers are publishing but the table gains no rows
checks:
  - id: barrier-age
    outcomes:
      - id: late
        meaning: Sources stop reading during a recovery, and when the jobs after them take no more rows.
        leads_to: {playbook: barrier-stuck}
      - id: fresh
        meaning: The cluster is working, so look at the source itself.
        leads_to: {check: rate-limit}
  - id: rate-limit
    outcomes:
      - id: zero
        meaning: A limit of 0 pauses the source.
        steps:
          - risk: changes-cluster
            text: >-
              Unless it was paused on purpose, lift the limit. The backlog then comes in at full speed. For a
              table with its own connector, use `ALTER TABLE`.
            runs_on: RisingWave
            command: ALTER SOURCE <source> SET source_rate_limit TO DEFAULT;
      - id: limited
        meaning: A limit above 0 slows a source, but does not stop it.
        leads_to: {check: source-log}
      - id: none
        meaning: No limit holds it back.
        leads_to: {check: source-log}
  - id: source-log
    question: Do the compute nodes log anything about the source?
    steps:
      - risk: read-only
        text: Search each compute node's log. A source's errors do not appear in `rw_event_logs`.
        runs_on: shell
        command: kubectl logs <compute_pod> --since=1h | grep -E 'source reader error|failed to parse message'
    outcomes:
      - id: reader-error
        label: source reader error
        meaning: The reader fails and retries. Paste the line to the bot, as its `error` field is the cause.
        leads_to: {record: source-reader-retrying}
      - id: parse-error
        label: failed to parse message
        meaning: Messages arrive, and are dropped because they do not fit the source's format.
        leads_to: {record: source-message-skipped}
      - id: none
        label: Neither
        meaning: The reader is not complaining.
        leads_to: {check: source-splits}
  - id: source-splits
    question: Is each partition or shard assigned to a reader?
    steps:
      - risk: read-only
        text: >-
          List the assigned ones in this database. A table with its own connector has a source of the same name.
          A file or CDC source has just one.
        runs_on: RisingWave
        command: |-
          SELECT DISTINCT s.name, a.split_id FROM rw_catalog.rw_actor_splits a
          JOIN rw_catalog.rw_sources s ON s.id = a.source_id ORDER BY 1, 2;
    outcomes:
      - id: assigned
        label: They are all there
        meaning: Readers are in place. Most likely nothing new is upstream, or the whole cluster was paused.
        steps:
          - risk: read-only
            text: >-
              Check that the topic or path is the one being written to. With `scan.startup.mode = 'latest'`,
              messages from before the start are never read.
          - risk: changes-cluster
            text: >-
              If every source is silent after `risectl meta pause` or `pause_on_next_bootstrap`, ask whoever
              paused them, then resume. `RW_META_ADDR` must hold meta's address.
            runs_on: shell
            command: risectl meta resume
      - id: missing
        label: Some or all are missing
        meaning: >-
          Meta has not found them upstream. A source that is not shared also has none until a view or sink
          reads it.
        leads_to: {record: source-split-discovery-failed}
references:
  - {title: Sources and sinks, url: 'https://docs.risingwave.com/troubleshoot/troubleshoot-source-sink'}
provenance: {origin: model-written, verified: true}
