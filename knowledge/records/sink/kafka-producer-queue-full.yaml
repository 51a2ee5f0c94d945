id: kafka-producer-queue-full
area: sink
severity: error
family: resource-limit
tags: [kafka, sink]
messages:
  - template: 'QueueFull (Local: Queue full)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 965
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=902 error=Executor error: Sink error: Kafka error: Message production error: QueueFull (Local: Queue full)
meaning: >-
  The sink makes messages faster than Kafka acknowledges them, and the producer's buffer is full.
  The sink waits for a delivery and retries, and fails after `properties.retry.max` attempts, 3 by
  default.
trigger: A burst of output meets slow, throttled or unreachable brokers.
situations:
  - A new sink is writing out a large materialized view.
  - Messages are big, so the byte limit is reached before the count.
solutions:
  - risk: read-only
    text: >-
      Check the brokers' produce latency and quotas. Isolated `Await and retry` warnings are only
      back-pressure.
  - risk: changes-cluster
    text: Slow the sink to what Kafka can take; only a decoupled sink accepts a rate limit.
    command: ALTER SINK <sink_name> SET SINK_RATE_LIMIT = 20000;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If compute nodes have memory to spare, raise `properties.queue.buffering.max.kbytes` or
      `properties.queue.buffering.max.messages` with `ALTER SINK ... CONNECTOR WITH`; each sink
      actor has its own buffer.
    since: v2.4.0
known_bugs:
  - {issue: 11229}
  - {issue: 16640}
related:
  - {id: kafka-message-timed-out, relation: similar}
references:
  - title: Sink to Kafka
    url: https://docs.risingwave.com/integrations/destinations/apache-kafka
provenance: {origin: model-written, verified: true}
