id: source-reader-retrying
area: source
severity: error
family: external-system
tags: [source, kafka, kinesis, pulsar]
symptom: true
messages:
  - template: stream source reader error
    sites:
      - path: src/stream/src/executor/source/reader_stream.rs
        line: 312
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/source/source_executor.rs
        line: 304
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/executor/source/source_backfill_executor.rs
        line: 550
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: build stream source reader error, retry in 1s
    sites:
      - path: src/stream/src/executor/source/reader_stream.rs
        line: 286
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::executor::source::reader_stream: build stream source reader error, retry in 1s source_name="clicks" source_id=14 actor_id=203
meaning: >-
  A source's reader failed and is being rebuilt from its latest offsets. The job normally stays up
  and checkpoints go on, so the only outward sign may be data that stops arriving.
trigger: >-
  Usually the connector returns an error while it connects or reads.
situations:
  - The upstream system is restarting or unreachable from this compute node.
  - Credentials, permissions or the topic changed after the source was created.
solutions:
  - risk: read-only
    text: >-
      Read the `error=` field of the same line, which holds the cause, and identify the source from
      `source_id`.
    command: SELECT name, connector FROM rw_catalog.rw_sources WHERE id = <source_id>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: If the cause is upstream, fix it there. Reading usually resumes by itself.
prevention:
  - Alert on the `user_source_error_cnt` metric.
related:
  - {id: kafka-all-brokers-down, relation: follows-from}
provenance: {origin: model-written, verified: true}
