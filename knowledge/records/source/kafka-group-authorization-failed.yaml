id: kafka-group-authorization-failed
area: source
severity: error
family: permission
tags: [kafka, auth, source]
messages:
  - template: 'GroupAuthorizationFailed (Broker: Group authorization failed)'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/source/reader.rs
        line: 109
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'FindCoordinator response error: Group authorization failed'
    third_party: librdkafka
    sites:
      - path: src/connector/src/source/kafka/source/reader.rs
        line: 109
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'Broker: Group authorization failed'
    third_party: librdkafka
example: |
  ERROR risingwave_stream::executor::source::reader_stream: stream source reader error error=Kafka error: Message consumption error: GroupAuthorizationFailed (Broker: Group authorization failed)
meaning: >-
  The Kafka user may not use the consumer group that RisingWave chose. Group names are a prefix,
  `rw-consumer` by default, plus a fragment id, so a rule for one fixed name does not cover them.
trigger: >-
  A source's reader contacts its group coordinator, or the meta node tries to delete a group that is
  no longer needed.
situations:
  - The cluster only allows groups that start with a team's prefix.
  - ACLs were granted on the topic and forgotten for groups.
solutions:
  - risk: changes-cluster
    text: >-
      Allow the whole prefix. The meta node's clean-up of unused groups also needs the `Delete`
      operation.
    command: >-
      kafka-acls.sh --bootstrap-server <broker> --add --allow-principal User:<kafka_user>
      --operation Read --group rw-consumer --resource-pattern-type prefixed
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Or switch to a prefix that is already allowed. For a table, use `ALTER TABLE`.
    command: ALTER SOURCE <source_name> CONNECTOR WITH (group.id.prefix = '<allowed_prefix>');
    runs_on: RisingWave
    since: v2.5.0
provenance: {origin: model-written, verified: true}
