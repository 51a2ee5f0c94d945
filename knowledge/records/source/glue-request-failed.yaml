id: glue-request-failed
area: source
severity: error
family: external-system
tags: [avro, schema-registry, auth]
messages:
  - template: glue sdk error
    sites:
      - path: src/connector/src/parser/avro/glue_resolver.rs
        line: 117
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/parser/avro/glue_resolver.rs
        line: 134
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: connector error: glue sdk error: service error
meaning: >-
  A `GetSchemaVersion` call to the AWS Glue Schema Registry failed. If it was for a message's own
  schema version, that message cannot be decoded.
trigger: >-
  RisingWave fetches the latest schema for `aws.glue.schema_arn`, or a version id seen in the data.
situations:
  - The AWS identity lacks `glue:GetSchemaVersion`.
  - The ARN or region is wrong, or the version was deleted.
solutions:
  - risk: read-only
    text: Make the same call with the AWS identity that RisingWave uses, and read the AWS exception.
    command: >-
      aws glue get-schema-version --schema-id SchemaArn=<schema_arn> --schema-version-number
      LatestVersion=true
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Grant `glue:GetSchemaVersion` to the identity that the nodes use. If a `CREATE` failed, check
      the ARN, `aws.region` and credentials after `ENCODE AVRO` and repeat it.
related:
  - {id: glue-header-invalid, relation: similar}
provenance: {origin: model-written, verified: true}
