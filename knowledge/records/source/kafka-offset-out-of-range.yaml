id: kafka-offset-out-of-range
area: source
severity: warning
family: external-system
tags: [kafka, source, state]
messages:
  - template: 'Broker: Offset out of range'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/source/reader.rs
        line: 109
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN librdkafka: librdkafka: OFFSET [thrd:main]: orders [3]: offset reset (at offset 88120 (leader epoch 4), broker 2) to offset BEGINNING (leader epoch -1): fetch failed due to requested offset not available on the broker: Broker: Offset out of range
meaning: >-
  The source asked for an offset that the partition does not hold, and goes on from the oldest one
  that it does. If retention removed the messages in between, they are never ingested, and no job
  fails to tell you.
trigger: A reader's position lies before the partition's first offset or beyond its last.
situations:
  - The source was paused, rate-limited or behind for longer than the topic's retention.
  - The topic was recreated, or the address now leads to another cluster with different offsets.
solutions:
  - risk: read-only
    text: Compare the offset in the message with the partition's earliest one to size the gap.
    command: kafka-get-offsets.sh --bootstrap-server <broker> --topic <topic> --time -2
    runs_on: shell
  - risk: read-only
    text: >-
      See whether other partitions are far behind too. This view needs Prometheus to be configured.
    command: >-
      SELECT source_id, partition_id, lag FROM rw_catalog.rw_kafka_job_lag ORDER BY lag DESC NULLS LAST;
    runs_on: RisingWave
    since: v3.0.0
  - risk: changes-cluster
    text: >-
      Raise the topic's `retention.ms` and `retention.bytes`, and have the producer send the missed
      range again if it can.
prevention:
  - Alert on consumer lag well before it nears the topic's retention.
provenance: {origin: model-written, verified: true}
