id: kinesis-sink-send-failed
area: sink
severity: error
family: external-system
tags: [sink, kinesis]
messages:
  - template: 'failed to send records. sent {sent} out of {total}, last err: code: [{code}], message: [{reason}]'
    sites:
      - path: src/connector/src/sink/kinesis.rs
        line: 326
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'failed to send records. sent {sent} out of {total}'
    sites:
      - path: src/connector/src/sink/kinesis.rs
        line: 355
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'records are partially sent. code: [{code}], message: [{reason}]'
    sites:
      - path: src/connector/src/sink/kinesis.rs
        line: 304
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=214 error=Executor error: Sink error: Kinesis error: failed to send records. sent 0 out of 240
meaning: >-
  Kinesis did not take all of the sink's records. After a partial success the sink resends from the
  first failed record, so consumers may see duplicates.
trigger: >-
  `PutRecords` fails, or reports an error for some records.
situations:
  - >-
    The stream is missing in that region, or the role lacks `kinesis:PutRecords`.
  - >-
    A record is too large, or a shard is over its write limit.
solutions:
  - risk: read-only
    text: >-
      Read AWS's reason in the message, and check the stream with the sink's credentials.
    command: aws kinesis describe-stream-summary --stream-name <stream_name>
    runs_on: shell
  - risk: changes-cluster
    text: If the sink's identity was refused, allow it `kinesis:PutRecords` on the stream.
    unless: {says: [ProvisionedThroughputExceeded]}
  - risk: changes-cluster
    text: If the stream is throttled, add shards, or switch it to on-demand capacity.
    unless: {says: [AccessDenied]}
related:
  - {id: sink-retrying-after-error, relation: causes}
  - {id: kinesis-sink-needs-partition-key, relation: similar}
provenance: {origin: model-written, verified: true}
