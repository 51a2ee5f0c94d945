id: cdc-engine-terminated
area: cdc
severity: error
family: external-system
tags: [cdc, debezium]
symptom: true
messages:
  - template: "engine#{source_id} terminated with error. message: {message}"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "engine#{source_id} unable to send error message: {message}"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 97
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "An exception occurred in the change event producer. This connector will be"
    third_party: Debezium
  - template: "Unable to initialize and start connector's task class"
    third_party: Debezium
  - template: "Error during binlog processing. Last offset stored"
    third_party: Debezium
example: |
  ERROR risingwave_stream::executor::source::reader_stream: stream source reader error error=An exception occurred in the change event producer. This connector will be stopped.
meaning: >-
  The Debezium connector behind a CDC source was interrupted by an exception. A running source
  retries from its last offset, so while the cause lasts the cluster can look healthy and its tables
  go stale.
trigger: An error stops or restarts the connector, at start or while it streams.
situations:
  - Upstream restarted, which usually heals by itself.
  - The log position, slot, credentials or schema history are no longer valid, which does not.
solutions:
  - risk: read-only
    text: >-
      In the compute node's log, find the first `Producer failure` or `terminated with error` and
      paste its last `Caused by`. Mask any connector settings printed with it.
    unless: {says: ['Caused by: java', 'Caused by: org.', 'Caused by: com.', 'Caused by: io.']}
  - risk: read-only
    text: The number in `engine#` or `RW_CDC_` identifies the source.
    command: SELECT name, connector FROM rw_catalog.rw_sources WHERE id = <source_id>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Mend what the last `Caused by` of the stack trace names, then check that a fresh upstream
      write arrives.
related:
  - {id: cdc-offset-no-longer-available, relation: follows-from}
  - {id: jvm-out-of-memory, relation: follows-from}
provenance: {origin: model-written, verified: true}
