id: sink-decouple-required
area: sink
severity: error
family: configuration
tags: [sink, session, log-store]
messages:
  - template: File sink can only be created with sink_decouple enabled.
    sites:
      - path: src/frontend/src/optimizer/plan_node/stream_sink.rs
        line: 568
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'config conflict: `commit_checkpoint_interval` larger than 1 means that sink decouple must be enabled, but session config sink_decouple is disabled'
    sites:
      - path: src/connector/src/sink/mod.rs
        line: 724
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Iceberg engine table only supports with sink decouple, try `set sink_decouple = true` to resolve it
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1704
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Not supported: File sink can only be created with sink_decouple enabled.
  HINT: Please run `set sink_decouple = true` first.
meaning: >-
  Sink decoupling is off in this session, and the statement needs it. A sink that holds rows back
  across checkpoints relies on the durable log store that decoupling provides.
trigger: >-
  Creating a file sink, an Iceberg engine table or a sink with `commit_checkpoint_interval` above 1
  while `sink_decouple` is false.
situations:
  - A script turned decoupling off for an earlier sink and did not turn it back on.
solutions:
  - risk: read-only
    text: Check the session's value.
    command: SHOW sink_decouple;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Turn decoupling on, then repeat the statement on the same connection.
    command: SET sink_decouple = true;
    runs_on: RisingWave
references:
  - title: Data delivery overview
    url: https://docs.risingwave.com/delivery/overview
provenance: {origin: model-written, verified: true}
