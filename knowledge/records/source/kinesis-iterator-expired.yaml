id: kinesis-iterator-expired
area: source
severity: warning
family: timeout
tags: [kinesis, source]
messages:
  - template: stream {stream} shard {shard} iterator expired, renew it
    sites:
      - path: src/connector/src/source/kinesis/source/reader.rs
        line: 229
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_connector::source::kinesis::source::reader: stream "clicks" shard "shardId-000000000001" iterator expired, renew it
meaning: >-
  The reader left a shard iterator unused for more than its five minutes of life. It takes a new one
  after the last record that it read. If it has read none, it uses its starting position again,
  which for `latest` skips what arrived meanwhile.
trigger: Reading resumes after a long stall.
situations:
  - Back-pressure from a slow job kept the source from polling.
  - The source was paused.
solutions:
  - risk: read-only
    text: >-
      If it recurs, look for high barrier latency and find the slow job downstream.
  - risk: read-only
    text: >-
      Check that the stalls stay well within the stream's retention, after which records do get
      lost.
    command: aws kinesis describe-stream-summary --stream-name <stream>
    runs_on: shell
related:
  - {id: kinesis-shard-throttled, relation: similar}
provenance: {origin: model-written, verified: true}
