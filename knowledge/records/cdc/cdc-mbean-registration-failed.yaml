id: cdc-mbean-registration-failed
area: cdc
severity: warning
family: conflict
tags: [cdc, debezium, startup]
symptom: true
messages:
  - template: "Unable to register the MBean '{name}'"
    third_party: Debezium
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/core/DbzCdcEngineRunner.java
        line: 87
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "Unable to register metrics as an old set with the same name"
    third_party: Debezium
  - template: "Failed to register metrics MBean, metrics will not be available"
    third_party: Debezium
example: |
  WARN risingwave_connector_node: Unable to register metrics as an old set with the same name: 'debezium.mysql:type=connector-metrics,context=schema-history,server=RW_CDC_37' exists, retrying in PT5S (attempt 2 out of 12)
meaning: >-
  A new Debezium engine found the metrics of an earlier one for the same source still registered in
  the JVM. It may wait and retry, which can use up the source's start timeout.
  `Unable to register the MBean` means that the attempt was interrupted or failed.
trigger: The source restarts on a compute node where its previous engine has not shut down cleanly.
situations:
  - An upstream fault caused a quick series of restarts.
solutions:
  - risk: read-only
    text: Go back in the log to the error that stopped the first engine.
  - risk: interrupts
    text: >-
      If the loop persists, restart that compute node, which gives it a fresh JVM. The recovery that
      follows can abort a foreground `CREATE`.
known_bugs:
  - {issue: 23511}
related:
  - {id: cdc-connector-start-timeout, relation: causes}
provenance: {origin: model-written, verified: true}
