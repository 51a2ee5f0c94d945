id: starrocks-doris-sink-load-rejected
area: sink
severity: error
family: external-system
tags: [sink, starrocks, doris]
messages:
  - template: >-
      Insert error: {status}, {reason}, {error_url}
    sites:
      - path: src/connector/src/sink/starrocks.rs
        line: 856
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Insert error: {reason}, error url: {error_url}
    sites:
      - path: src/connector/src/sink/doris.rs
        line: 609
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      transaction error: {status}, {reason}, {error_url}
    sites:
      - path: src/connector/src/sink/starrocks.rs
        line: 880
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=612 error=Executor error: Sink error: sink_id=27, error: Doris/Starrocks connect error: Insert error: "[DATA_QUALITY_ERROR]too many filtered rows", error url: Some("http://be-1:8040/api/_load_error_log?file=a1")
meaning: >-
  StarRocks or Doris received the load and refused it, despite the "connect error" prefix. One bad
  row can fail the batch.
trigger: A stream load, or a step of its transaction, ends with a failure status.
situations:
  - >-
    `too many filtered rows`: a NULL in a required column, an overlong string, or no partition for
    the value.
  - >-
    `too many versions`: loads arrive faster than the target compacts them.
solutions:
  - risk: read-only
    text: >-
      Open the error URL, if there is one, from a host that reaches the backend; it lists rejected
      rows with reasons.
  - risk: changes-cluster
    text: Widen the column or add the partition on the target, so that a retry can pass.
  - risk: changes-cluster
    text: For too many versions on StarRocks, commit less often; this needs a decoupled sink.
    command: ALTER SINK <sink_name> CONNECTOR WITH (commit_checkpoint_interval = 60);
    runs_on: RisingWave
    unless: {says: ['error url:']}
    since: v2.4.0
related:
  - {id: sink-retrying-after-error, relation: causes}
provenance: {origin: model-written, verified: true}
