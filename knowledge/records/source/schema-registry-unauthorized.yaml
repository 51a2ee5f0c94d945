id: schema-registry-unauthorized
area: source
severity: error
family: authentication
tags: [schema-registry, auth]
messages:
  - template: 'confluent schema registry error 401: {message}'
    third_party: Schema Registry
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'confluent schema registry error 40101: {message}'
    third_party: Schema Registry
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'confluent schema registry error 40301: {message}'
    third_party: Schema Registry
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: all request confluent registry all timeout, req path ["subjects", "orders-value", "versions", "latest"], urls https://registry.example/
  confluent schema registry error 401: Unauthorized
meaning: >-
  The schema registry refused the caller: a 401 code for bad or missing credentials, a 403 code for
  lacking rights on the subject. RisingWave uses HTTP basic authentication here, separately from
  Kafka's sign-in.
trigger: A schema request to a registry that has access control.
situations:
  - The Kafka cluster's API key was used, although the registry has keys of its own.
  - The registry key was revoked, or never given.
solutions:
  - risk: read-only
    text: Test the user name and password outside RisingWave.
    command: curl -u <registry_user> <registry_url>/subjects
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Let the account read the topic's subjects. If a `CREATE` failed, repeat it with
      `schema.registry.username` and `schema.registry.password` in the parentheses after `ENCODE`,
      or in the registry connection that it names.
related:
  - {id: schema-registry-request-failed, relation: causes}
provenance: {origin: model-written, verified: true}
