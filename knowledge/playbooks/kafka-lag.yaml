id: kafka-lag
title: A Kafka source falls behind
summary: Lag grows when jobs are too slow, a limit is set or a partition is hot, and it can also be a leftover group's.
alerts:
  - source_kafka_high_watermark
  - source_latest_message_id
phrasings:
  - Kafka lag is growing
  - consumer lag keeps increasing
  - consumer group lag is high
  - rw-consumer group is millions of messages behind
  - source is falling behind the topic
  - cannot keep up with Kafka
  - Kafka source is consuming too slowly
  - source lag is high
  - ingestion is slower than the producers
  - ingestion lag of hours
  - backlog on the topic is not draining
  - offsets are far behind the latest
  - committed offsets do not catch up
  - one partition lags more than the others
  - Redpanda or MSK shows lag for our consumer
  - Kafka events arrive late
  - we are hours behind on the topic
  - the consumer is not catching up
  - a few partitions are far behind
  - unconsumed messages are building up in Kafka
  - offset lag on the source
  - Kafka backlog keeps growing
  - reading the topic more slowly than it is written
  - ingesting, but not fast enough to close the gap
  - one partition is far behind the others
  - cannot keep up with the topic at peak hours
checks:
  - id: barrier-age
    outcomes:
      - id: late
        meaning: The source reads only as fast as the jobs after it, and those are held up.
        leads_to: {playbook: barrier-stuck}
      - id: fresh
        meaning: Nothing is blocked outright.
        leads_to: {check: rate-limit}
  - id: rate-limit
    outcomes:
      - id: zero
        meaning: The source is paused, so every new message adds to the lag.
        steps:
          - risk: changes-cluster
            text: Unless it was paused on purpose, let it read again. For a table, use `ALTER TABLE`.
            runs_on: RisingWave
            command: ALTER SOURCE <source> SET source_rate_limit = <rows_per_second>;
      - id: limited
        meaning: Lag must grow if an actor's partitions get more rows than its limit.
        steps:
          - risk: changes-cluster
            text: Raise the limit in steps, and watch barrier latency. For a table, use `ALTER TABLE`.
            runs_on: RisingWave
            command: ALTER SOURCE <source> SET source_rate_limit = <rows_per_second>;
        leads_to: {check: consumer-group}
      - id: none
        meaning: No limit holds it back.
        leads_to: {check: consumer-group}
  - id: consumer-group
    question: Does the lagging consumer group still belong to a reader?
    steps:
      - risk: read-only
        text: >-
          A group's name ends in a fragment's id, which is 42 in `rw-consumer-42`. Look that id up, and read its
          `flags`.
        runs_on: RisingWave
        command: SELECT table_id, flags FROM rw_catalog.rw_fragments WHERE fragment_id = <fragment_id>;
    outcomes:
      - id: reading
        label: Yes, flagged SOURCE
        meaning: It is a live reader's group.
        leads_to: {check: partition-lag}
      - id: backfill
        label: Flagged SOURCE_SCAN
        meaning: >-
          A job used this group to backfill from a shared source. Once the job is created it takes its rows
          from the source, and this group's lag means nothing.
      - id: gone
        label: No such fragment
        meaning: >-
          The group is left from a dropped or replaced job, or is another cluster's. RisingWave keeps its
          position in its own state, and commits offsets only for monitoring.
      - id: unknown
        label: I do not know the group
        meaning: Kafka can list the groups.
        leads_to: {check: partition-lag}
  - id: partition-lag
    question: Which partitions are behind?
    steps:
      - risk: read-only
        text: >-
          Run this twice, a minute apart. `--list` shows the groups, which start with `rw-consumer` by default.
          It is normal that they have no active members.
        runs_on: shell
        command: kafka-consumer-groups.sh --bootstrap-server <broker> --describe --group <group>
    outcomes:
      - id: all
        label: All, though offsets move
        meaning: The jobs that read the topic process less than it receives.
        leads_to: {playbook: backpressure}
      - id: few
        label: One or a few
        meaning: One actor reads each partition, so more parallelism does not help a hot one.
        steps:
          - risk: read-only
            text: Compare the partitions' incoming rates, and the CPU of the compute nodes.
          - risk: changes-cluster
            text: If one partition gets most rows, have the producers use a key that spreads them.
      - id: still
        label: Offsets do not move
        meaning: >-
          The source is probably not reading. Offsets also stand still if `properties.enable.auto.commit` is
          off.
        leads_to: {playbook: source-idle}
      - id: none
        label: None is behind
        meaning: This reader has caught up. If events are still late, look at the producers and at the topic's other groups.
references:
  - {title: Sources and sinks, url: 'https://docs.risingwave.com/troubleshoot/troubleshoot-source-sink'}
provenance: {origin: model-written, verified: true}
