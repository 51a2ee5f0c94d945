id: kinesis-shard-throttled
area: source
severity: warning
family: resource-limit
tags: [kinesis, source]
messages:
  - template: stream {stream} shard {shard} has been throttled for {seconds} seconds, retry
    sites:
      - path: src/connector/src/source/kinesis/source/reader.rs
        line: 250
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'ProvisionedThroughputExceededException: Rate exceeded for {resource}'
    third_party: Amazon Kinesis
    sites:
      - path: src/connector/src/source/kinesis/source/reader.rs
        line: 238
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_connector::source::kinesis::source::reader: stream "clicks" shard "shardId-000000000000" has been throttled for 12 seconds, retry
meaning: >-
  Kinesis is refusing requests because a shard is over its quota. For reads that is five calls and 2
  MB a second, shared by all polling consumers; for writes, 1,000 records and 1 MB a second. The
  source or sink retries and can fall behind.
trigger: A shard's consumers, or its producers, together exceed its limits.
situations:
  - >-
    Several materialized views read one Kinesis source with separate readers.
  - Another application polls the same stream.
solutions:
  - risk: read-only
    text: In CloudWatch, look at the stream's `ReadProvisionedThroughputExceeded` and iterator age.
    when: {role: [source]}
  - risk: read-only
    text: >-
      In CloudWatch, look at the stream's `WriteProvisionedThroughputExceeded`, and check whether a
      few partition keys carry most rows.
    when: {role: [sink]}
  - risk: changes-cluster
    text: >-
      Ingest the stream once into a new table and build views on that. A larger
      `kinesis.reader.error_retry_interval_ms`, which can be set only at creation, makes it wait
      longer after an empty or throttled read.
    when: {role: [source]}
  - risk: changes-cluster
    text: If the limit reached is on volume, add shards.
provenance: {origin: model-written, verified: true}
