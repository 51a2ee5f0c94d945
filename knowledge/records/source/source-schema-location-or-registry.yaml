id: source-schema-location-or-registry
area: source
severity: error
family: configuration
tags: [source, ddl, avro, protobuf, schema-registry]
messages:
  - template: missing either a schema location or a schema registry
    sites:
      - path: src/frontend/src/handler/create_source/external_schema.rs
        line: 456
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: only need either the schema location or the schema registry
    sites:
      - path: src/frontend/src/handler/create_source/external_schema.rs
        line: 461
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/frontend/src/handler/create_source/external_schema/json.rs
        line: 67
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by:
    Protocol error: missing either a schema location or a schema registry
meaning: >-
  The encoding needs exactly one place to get its schema from, and this check found none or two.
trigger: >-
  The options after `ENCODE` hold both `schema.location` and `schema.registry`, or neither where one
  is required.
situations:
  - The option was written in `WITH`, or as `schema.registry.url`.
solutions:
  - risk: read-only
    text: >-
      Find out how the producer serializes. On Kafka, a Confluent-style serializer calls for the
      registry, and Avro with AWS Glue for `aws.glue.schema_arn`. Bare Protobuf needs a schema file,
      as does `FORMAT PLAIN` with Avro or Protobuf on other connectors.
  - risk: changes-cluster
    text: >-
      Put exactly one of `schema.registry`, `schema.location` and `aws.glue.schema_arn` in the
      parentheses after `ENCODE`.
example_fix:
  after: |
    FORMAT PLAIN ENCODE AVRO (schema.registry = 'http://registry:8081')
related:
  - {id: avro-needs-schema-registry, relation: similar}
provenance: {origin: model-written, verified: true}
