id: kinesis-list-shards-failed
area: source
severity: error
family: external-system
tags: [kinesis, source, auth]
messages:
  - template: failed to list kinesis shards
    sites:
      - path: src/connector/src/source/kinesis/enumerator/client.rs
        line: 72
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: gRPC request to meta service failed: Internal error: failed to list kinesis shards: service error
meaning: >-
  The meta node's `ListShards` call to Kinesis failed. A new source is refused; an existing one will
  not notice resharding while this lasts.
trigger: Creating a Kinesis source, or the periodic search for new shards.
situations:
  - '`ResourceNotFoundException`: `stream` or `aws.region` is wrong.'
  - '`AccessDeniedException` or an expired token: the identity may not list shards.'
  - '`dispatch failure`: the endpoint is unreachable, or no credentials could be loaded.'
solutions:
  - risk: read-only
    text: Repeat the call with the source's credentials.
    command: aws kinesis list-shards --stream-name <stream> --region <region>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Allow `kinesis:ListShards`, along with `kinesis:GetShardIterator` and `kinesis:GetRecords` for
      reading. If a `CREATE` was refused for its stream name or region, correct it and run it again.
related:
  - {id: kinesis-read-failed, relation: similar}
references:
  - title: Ingest data from Kinesis
    url: https://docs.risingwave.com/integrations/sources/kinesis
provenance: {origin: model-written, verified: true}
