id: schema-registry-reply-not-json
area: source
severity: error
family: external-system
tags: [schema-registry, network]
messages:
  - template: 'confluent registry parse resp error: {error}'
    sites:
      - path: src/connector/src/schema/schema_registry/util.rs
        line: 91
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: all request confluent registry all timeout, req path ["subjects", "t-value", "versions", "latest"], urls http://console:8080/
  confluent registry parse resp error: error decoding response body
meaning: >-
  Something answered at the registry's URL, but not with the JSON of the Confluent API. The HTTP
  status is left out of the message, so this can hide a 401 or a 502.
trigger: >-
  The body of a reply, successful or not, cannot be read in full or decoded.
situations:
  - A proxy or sign-in page returned HTML.
  - The URL leads to a web console or to a registry's native API.
solutions:
  - risk: read-only
    text: Look at the status and body that really come back.
    command: curl -i <registry_url>/subjects/<subject>/versions/latest
    runs_on: shell
  - risk: changes-cluster
    text: >-
      Mend the proxy if the status points to it. If a `CREATE` failed, repeat it with the address of
      the Confluent-compatible API and any credentials that it needs.
related:
  - {id: schema-registry-request-failed, relation: causes}
provenance: {origin: model-written, verified: true}
