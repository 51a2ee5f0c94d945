id: kafka-message-timed-out
area: sink
severity: error
family: timeout
tags: [kafka, sink, network]
messages:
  - template: 'MessageTimedOut (Local: Message timed out)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 965
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit with error actor_id=311 error=Executor error: Sink error: Kafka error: Message production error: MessageTimedOut (Local: Message timed out)
meaning: >-
  A sink's message was not acknowledged within `properties.message.timeout.ms`, retries included.
  When the sink retries, consumers may see duplicates.
trigger: >-
  Typically, the partition's leader stays unreachable or slow for the whole timeout.
situations:
  - >-
    `CREATE SINK` passed because the bootstrap address works, but compute nodes cannot reach the
    address that the leader advertises.
  - Kafka is down, or throttles this client heavily.
solutions:
  - risk: read-only
    text: >-
      Look for `librdkafka` `FAIL` lines on the compute node; they usually show which broker it
      could not use.
  - risk: changes-cluster
    text: Repair the route to the broker or the broker's `advertised.listeners`.
  - risk: changes-cluster
    text: If deliveries are just slow, lengthen the wait.
    command: ALTER SINK <sink_name> CONNECTOR WITH (properties.message.timeout.ms = '600000');
    runs_on: RisingWave
    since: v2.4.0
known_bugs:
  - {issue: 13865}
related:
  - {id: kafka-host-resolution-failure, relation: follows-from}
provenance: {origin: model-written, verified: true}
