id: schema-registry-schema-id-not-found
area: source
severity: error
family: not-found
tags: [schema-registry, avro, source]
messages:
  - template: 'confluent schema registry error 40403: {message}'
    third_party: Schema Registry
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_connector::parser: failed to parse message, skipping error=all request confluent registry all timeout, req path ["schemas", "ids", "1093"], urls http://registry:8081/
  confluent schema registry error 40403: Schema 1093 not found
meaning: >-
  A message names a schema id that this registry does not know. Without its writer's schema the
  message cannot be decoded, and it is skipped.
trigger: The Avro decoder fetches the id found in a message's header.
situations:
  - The topic was mirrored from an environment with a different registry.
  - The registry was rebuilt, or the schema was permanently deleted.
solutions:
  - risk: read-only
    text: Ask both the source's registry and the producer's for the id in the message's header.
    command: curl <registry_url>/schemas/ids/<registry_schema_id>
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Import the schema with its original id, or create a second source against the producer's
      registry. Skipped messages must then be sent or read again.
related:
  - {id: source-message-skipped, relation: causes}
provenance: {origin: model-written, verified: true}
