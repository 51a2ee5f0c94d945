id: schema-registry-subject-not-found
area: source
severity: error
family: not-found
tags: [schema-registry, avro, protobuf, source, sink]
messages:
  - template: 'confluent schema registry error 40401: {message}'
    third_party: Schema Registry
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: all request confluent registry all timeout, req path ["subjects", "orders-value", "versions", "latest"], urls http://registry:8081/
  confluent schema registry error 40401: Subject 'orders-value' not found.
meaning: >-
  The registry has no subject by the name that RisingWave derived. By default that is the topic plus
  `-value`, or `-key` for a key schema.
trigger: Creating or starting a source or sink that looks up the subject's latest version.
situations:
  - No producer has written yet, or a sink's schema was not registered beforehand.
  - The producer names subjects after the record rather than the topic.
solutions:
  - risk: read-only
    text: List the subjects that exist.
    command: curl <registry_url>/subjects
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Register the schema under the expected name and try again. RisingWave only looks schemas up,
      for a sink too.
  - risk: changes-cluster
    text: >-
      For Avro or Protobuf with record-based names, repeat a failed `CREATE` and set
      `schema.registry.name.strategy` to `record_name_strategy` or `topic_record_name_strategy`,
      with the record's full name in `message`. `FORMAT DEBEZIUM` needs the topic-based name.
related:
  - {id: schema-registry-schema-id-not-found, relation: similar}
provenance: {origin: model-written, verified: true}
