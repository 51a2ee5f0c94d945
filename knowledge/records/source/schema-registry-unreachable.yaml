id: schema-registry-unreachable
area: source
severity: error
family: connectivity
tags: [schema-registry, network, avro, protobuf, recovery]
messages:
  - template: 'confluent registry send req error: {error}'
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 89
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR actor exit with error actor_id=21 error=Executor error: Connector error: all request confluent registry all timeout, req path ["subjects", "users-value", "versions", "latest"], urls http://registry:8081/
  confluent registry send req error: error sending request for url (http://registry:8081/subjects/users-value/versions/latest)
meaning: >-
  The request to the schema registry failed before any HTTP answer. Avro and Protobuf schemas can be
  fetched again when a source or sink starts, so an outage can stall it and hold up a recovery. A
  source skips an Avro message whose schema id cannot be fetched.
trigger: DNS, TCP or TLS to the registry fails from a frontend, meta or compute node.
situations:
  - The registry is down, or starts later than RisingWave.
  - Its certificate comes from a private CA.
solutions:
  - risk: read-only
    text: Call the registry from the node that reported the error.
    command: curl -v <registry_url>/subjects
    runs_on: shell
  - risk: changes-cluster
    text: Bring the registry back or mend the route.
  - risk: changes-cluster
    text: >-
      Once the registry answers, search the log for `failed to parse message, skipping`, and have
      the producer send those messages again.
    when: {role: [source]}
  - risk: changes-cluster
    text: >-
      For a private CA, mount the certificate on the nodes and add `schema.registry.ca_pem_path`
      after `ENCODE` in the refused `CREATE`.
    unless: {says: [dns error, Connection refused, tcp connect error, operation timed out]}
  - risk: destructive
    text: >-
      For a private CA, an existing table or sink gets `schema.registry.ca_pem_path` only by being
      dropped and recreated.
    loses: A table's rows, offsets and dependants, or a sink's pending output.
    unless: {says: [dns error, Connection refused, tcp connect error, operation timed out]}
prevention:
  - >-
    List several registry URLs, separated by commas, and raise `schema.registry.retries.max`.
known_bugs:
  - {issue: 27179}
provenance: {origin: model-written, verified: true}
