id: kinesis-read-failed
area: source
severity: error
family: external-system
tags: [kinesis, source, auth]
messages:
  - template: Kinesis got an unhandled error on stream {stream}, shard {shard}
    sites:
      - path: src/connector/src/source/kinesis/source/reader.rs
        line: 302
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: failed to get kinesis shard iterator
    sites:
      - path: src/connector/src/source/kinesis/source/reader.rs
        line: 356
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::source::reader_stream: stream source reader error error=Kinesis got an unhandled error on stream "clicks", shard "shardId-000000000002": service error
meaning: >-
  A compute node could not open or read a Kinesis shard, for a reason that the reader cannot handle
  in place.
trigger: '`GetShardIterator` or `GetRecords` returns an error, which follows in the chain.'
situations:
  - Temporary credentials given in `aws.credentials.session_token` have expired.
  - The role may list shards but not read them, or may not use the stream's KMS key.
  - The stream was recreated, so saved sequence numbers do not belong to it.
solutions:
  - risk: read-only
    text: Read the AWS exception at the end of the line; a few isolated ones need no action.
  - risk: changes-cluster
    text: >-
      Allow `kinesis:GetShardIterator` and `kinesis:GetRecords`, and `kms:Decrypt` for an encrypted
      stream, to the identity that compute nodes use.
  - risk: changes-cluster
    text: >-
      If the credentials are written into the definition and have expired, or the stream was
      recreated, create a new source beside this one, preferably with `aws.credentials.role.arn`.
related:
  - {id: source-reader-retrying, relation: causes}
provenance: {origin: model-written, verified: true}
