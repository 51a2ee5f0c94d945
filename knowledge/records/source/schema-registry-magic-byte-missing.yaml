id: schema-registry-magic-byte-missing
area: source
severity: warning
family: bad-data
tags: [schema-registry, avro, protobuf, parser]
messages:
  - template: fail to match a magic byte of 0
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 48
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: fail to read 4-byte schema ID
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 50
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector::parser: failed to parse message, skipping error=fail to match a magic byte of 0 split_id="0" offset="15"
meaning: >-
  A message lacks the five-byte header of the schema registry format, a zero followed by the schema
  id. It is dropped.
trigger: A source with `schema.registry` reads a message that no registry-aware serializer wrote.
situations:
  - The producer sends bare Protobuf, bare Avro or JSON, or did so earlier in the topic.
  - The producer uses AWS Glue, whose header begins with 3.
solutions:
  - risk: read-only
    text: Look at the first bytes of the logged message.
    command: kcat -C -b <broker> -t <topic> -p <split_id> -o <offset> -c 1 | xxd | head -1
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Switch the producer to a Confluent serializer, or create a new source that matches it:
      `schema.location` for bare Protobuf, `aws.glue.schema_arn` for Glue Avro.
related:
  - {id: glue-header-invalid, relation: similar}
provenance: {origin: model-written, verified: true}
