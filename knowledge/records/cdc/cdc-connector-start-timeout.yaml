id: cdc-connector-start-timeout
area: cdc
severity: error
family: timeout
tags: [cdc, debezium, startup]
messages:
  - template: "failed to start cdc connector due to timeout (default 60s).\nHINT: You can increase the timeout by:\n- Alter the running source: ALTER SOURCE <source_name> CONNECTOR WITH (cdc.source.wait.streaming.start.timeout = '<larger_value>');\n- Set session variable and recreate the source: SET cdc_source_wait_streaming_start_timeout = <larger_value>;"
    sites:
      - path: src/connector/src/source/cdc/source/reader.rs
        line: 169
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "failed to start cdc connector.\nHINT: increase `cdc_source_wait_streaming_start_timeout` session variable to a large value and retry."
    sites:
      - path: src/connector/src/source/cdc/source/reader.rs
        line: 170
        commit: f07678212a8f5ffeaab0453db4b321720cadff42
        release: v2.6.0
  - template: "failed to start cdc connector"
    sites:
      - path: src/connector/src/source/cdc/source/reader.rs
        line: 159
        commit: 0542faf14d9a1871e9385c82748d7102aeeea42c
        release: v1.10.0
  - template: "Debezium streaming source of {server} failed to start in timeout {seconds}"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/DbzSourceUtils.java
        line: 166
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Debezium streaming source of {server} failed to start'
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/DbzSourceUtils.java
        line: 48
        commit: 0bc2da252ca1402ca4c5a25fc34468f3f61bc184
        release: v1.5.0
example: |
  ERROR risingwave_connector_node: Debezium streaming source of RW_CDC_42 failed to start in timeout 60
meaning: >-
  Debezium did not reach its streaming phase in the time allowed. It was either slow to start or had
  already failed; the number after `RW_CDC_` is the source's id.
trigger: A shared CDC source is created or restarted and is not connected when the wait ends.
situations:
  - Upstream has thousands of tables whose definitions must be read first.
  - An open transaction delays the Postgres slot, or the slot is held by someone else.
solutions:
  - risk: read-only
    text: >-
      Search the compute node's log for an earlier Debezium error, such as `terminated with error`.
      More time does not cure those.
    unless: {says: [terminated with error]}
  - risk: read-only
    text: >-
      Read the cause after `terminated with error` first: more time does not cure a connector that
      has failed.
    when: {says: [terminated with error]}
  - risk: changes-cluster
    text: For a new source, allow more seconds and create it in the same session.
    command: SET cdc_source_wait_streaming_start_timeout = 600;
    runs_on: RisingWave
  - risk: changes-cluster
    text: If the source already exists, lengthen its own wait.
    command: >-
      ALTER SOURCE <source_name> CONNECTOR WITH (cdc.source.wait.streaming.start.timeout = '600');
    runs_on: RisingWave
    since: v2.6.0
known_bugs:
  - {issue: 14394}
related:
  - {id: cdc-streaming-metrics-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
