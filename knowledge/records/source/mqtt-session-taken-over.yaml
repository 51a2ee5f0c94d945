id: mqtt-session-taken-over
area: source
severity: error
family: conflict
tags: [mqtt, source, sink]
messages:
  - template: Server sent disconnect with reason `{reason}` and code 'SessionTakenOver'
    third_party: rumqttc
    sites:
      - path: src/connector/src/source/mqtt/source/reader.rs
        line: 104
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector::source::mqtt::source::reader: Failed to poll mqtt eventloop: Mqtt state: Server sent disconnect with reason `None` and code 'SessionTakenOver'
meaning: >-
  The MQTT broker closed this connection because another one arrived with the same client id. Two
  such clients keep evicting each other, and messages can be missed meanwhile.
trigger: >-
  A second connection uses an id made of the same `client_prefix` and RisingWave's internal ids.
situations:
  - Two RisingWave clusters use the same broker with the default prefix.
solutions:
  - risk: read-only
    text: In the broker's log, see which addresses connect with the contested id.
  - risk: changes-cluster
    text: >-
      Create replacement connectors with a different `client_prefix` in each cluster. `ALTER` cannot
      change that option.
  - risk: changes-cluster
    text: >-
      If both connections come from a wildcard source in one cluster, upgrade and then create a
      replacement. In v3.0.3 a wildcard topic is a single split, but an existing source keeps its
      old splits.
    when: {role: [source]}
  - risk: destructive
    text: If you have created replacement connectors, drop the old ones once nothing needs them.
    loses: The stored rows of a dropped table, and any dependants dropped with it.
known_bugs:
  - {issue: 19641}
provenance: {origin: model-written, verified: true}
