id: cdc-snapshot-interrupted
area: cdc
severity: warning
family: recovery
tags: [cdc, debezium]
symptom: true
messages:
  - template: 'Change event source executor was interrupted'
    third_party: Debezium
  - template: 'Snapshot was interrupted before completion'
    third_party: Debezium
  - template: 'Interrupted while reading structure of schema'
    third_party: Debezium
example: |
  WARN risingwave_connector_node: Snapshot was interrupted before completion thread="debezium-mysqlconnector-RW_CDC_7-change-event-source-coordinator"
meaning: >-
  Debezium was told to stop while it was still working, often in its initial snapshot. These lines
  record the shutdown, not its reason.
trigger: >-
  The CDC reader is shut down, which interrupts Debezium's thread.
situations:
  - >-
    A recovery, a cancelled `CREATE` or a `DROP` stopped the source.
  - >-
    Reading the definitions of very many upstream tables outlasted the start-up wait.
solutions:
  - risk: read-only
    text: >-
      Look just before it for `failed to start` or an `actor exit` line.
  - risk: changes-cluster
    text: >-
      If `CREATE SOURCE` timed out, lengthen the wait in that session and repeat it.
    command: >-
      SET cdc_source_wait_streaming_start_timeout = 600;
    runs_on: RisingWave
  - risk: changes-cluster
    text: If an existing shared source times out on restart, lengthen its own wait.
    command: >-
      ALTER SOURCE <source_name> CONNECTOR WITH (cdc.source.wait.streaming.start.timeout = '600');
    runs_on: RisingWave
    since: v2.6.0
known_bugs:
  - {issue: 10154}
related:
  - {id: cdc-connector-start-timeout, relation: follows-from}
references:
  - title: 'Report of an interrupted MySQL snapshot'
    url: https://github.com/risingwavelabs/risingwave/issues/10154
provenance: {origin: model-written, verified: true}
