id: schema-registry-request-failed
area: source
severity: error
family: external-system
tags: [schema-registry, avro, protobuf, source, sink]
messages:
  - template: "all request confluent registry all timeout, {context}\n{errors}"
    sites:
      - path: src/connector/src/schema/schema_registry/client.rs
        line: 117
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'confluent schema registry error {error_code}: {message}'
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: all request confluent registry all timeout, req path ["subjects", "orders-value", "versions", "latest"], urls http://registry:8080/
  confluent schema registry error 404: HTTP 404 Not Found
meaning: >-
  No schema registry URL gave a usable answer. The text says `timeout` even when nothing timed out;
  the real reason for each URL is on the following lines.
trigger: A schema look-up fails on all the URLs in `schema.registry`, retries included.
situations:
  - >-
    A plain 404: often the URL lacks the path of the Confluent-compatible API, such as Apicurio's
    `/apis/ccompat/v7`.
  - 'A code from 500 up: the registry, or the Kafka cluster behind it, is in trouble.'
solutions:
  - risk: read-only
    text: Repeat the request yourself, joining the parts of `req path` with slashes.
    command: curl -i <registry_url>/subjects/<subject>/versions/latest
    runs_on: shell
  - risk: changes-cluster
    text: Restore the registry, or repeat a failed `CREATE` with the right URL.
  - risk: changes-cluster
    text: >-
      If the registry answers your own call and gives RisingWave's a 404, upgrade to v2.5.0 or
      later, which fixes a bug with that effect.
    before: v2.5.0
known_bugs:
  - {issue: 20377, fixed_in: v2.5.0}
related:
  - {id: schema-registry-unreachable, relation: follows-from}
  - {id: schema-registry-subject-not-found, relation: follows-from}
provenance: {origin: model-written, verified: true}
