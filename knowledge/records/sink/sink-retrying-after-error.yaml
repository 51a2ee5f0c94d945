id: sink-retrying-after-error
area: sink
severity: warning
family: external-system
tags: [sink, log-store]
symptom: true
messages:
  - template: reset log reader stream successfully after sink error; retrying after backoff
    sites:
      - path: src/stream/src/executor/sink.rs
        line: 821
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: reset log reader stream successfully after sink error
    sites:
      - path: src/stream/src/executor/sink.rs
        line: 800
        commit: 391c3a16ef26d0cd86d1236c9b7c122a9a27fb1e
        release: v3.0.2
example: |
  ERROR risingwave_stream::executor::sink: reset log reader stream successfully after sink error; retrying after backoff sink_id=41
meaning: >-
  A decoupled sink failed, rewound its log store and will try again. Streaming carries on while
  undelivered rows collect in the log store. The line's `error` field is the real failure.
trigger: >-
  A sink's writer returns an error that can be retried without a recovery.
situations:
  - The target is briefly down, and the line stops by itself.
  - The target rejects one row, which is replayed at every attempt and blocks all rows behind it.
solutions:
  - risk: read-only
    text: >-
      Read the recent failures. An outage can pass by itself, but a rejected row needs a fix.
    command: >-
      SELECT timestamp, info FROM rw_catalog.rw_event_logs WHERE event_type = 'SINK_FAIL' ORDER BY
      timestamp DESC LIMIT 10;
    runs_on: RisingWave
  - risk: read-only
    text: Watch Log Store Lag under Sink Metrics in Grafana to see the backlog.
  - risk: changes-cluster
    text: >-
      Mend the cause on the target. Delivery resumes unaided, and may repeat rows.
references:
  - title: Troubleshooting sources and sinks
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-source-sink
provenance: {origin: model-written, verified: true}
