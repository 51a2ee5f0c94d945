id: kafka-request-timed-out
area: source
severity: error
family: timeout
tags: [kafka, network]
messages:
  - template: 'OperationTimedOut (Local: Timed out)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/enumerator.rs
        line: 362
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Timed out {request}Request in flight (after {ms}ms, timeout #{count})'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: '{count} request(s) timed out: disconnect'
    third_party: librdkafka
    sites:
      - path: src/connector/src/error.rs
        line: 65
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_meta::stream::source_manager::worker: error happened when tick from connector source worker error=Kafka error: Meta data fetch error: OperationTimedOut (Local: Timed out)
meaning: >-
  A request to Kafka got no answer in time. RisingWave waits `properties.sync.call.timeout`, 5
  seconds by default, when it looks up a topic's partitions and their offsets.
trigger: A broker, or the path to it, is slow while a request is waiting.
situations:
  - The bootstrap broker answers, but the leader of one partition is unreachable.
  - The brokers are overloaded or in another region.
  - A NAT gateway or load balancer silently dropped an idle connection.
solutions:
  - risk: read-only
    text: >-
      Check that every partition has a leader that RisingWave's nodes can reach, and look at the
      brokers' request latency.
    command: kcat -b <broker> -L -t <topic>
    runs_on: shell
  - risk: changes-cluster
    text: If metadata calls are merely slow, allow them more time; for a table, use `ALTER TABLE`.
    command: ALTER SOURCE <source_name> CONNECTOR WITH (properties.sync.call.timeout = '30s');
    runs_on: RisingWave
    when: {role: [source]}
    since: v2.5.0
  - risk: changes-cluster
    text: If metadata calls are merely slow, allow them more time.
    command: ALTER SINK <sink_name> CONNECTOR WITH (properties.sync.call.timeout = '30s');
    runs_on: RisingWave
    when: {role: [sink]}
    unless: {says: [ProduceRequest]}
    since: v2.6.0
  - risk: changes-cluster
    text: >-
      If the brokers are slow to take writes, find out why, and meanwhile raise the sink's delivery
      timeout above its present value.
    command: >-
      ALTER SINK <sink_name> CONNECTOR WITH (properties.message.timeout.ms = '<more_milliseconds>');
    runs_on: RisingWave
    when: {says: [ProduceRequest]}
    since: v2.4.0
  - risk: changes-cluster
    text: If a `CREATE` failed, repeat it with `properties.sync.call.timeout = '30s'`.
    unless: {says: [ProduceRequest]}
related:
  - {id: source-discovery-timeout, relation: similar}
provenance: {origin: model-written, verified: true}
