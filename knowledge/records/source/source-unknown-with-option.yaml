id: source-unknown-with-option
area: source
severity: error
family: configuration
tags: [source, config, ddl]
messages:
  - template: 'Unknown fields in the WITH clause: {fields}'
    sites:
      - path: src/connector/src/source/base.rs
        line: 145
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by: gRPC request to meta service failed: Internal error: Unknown fields in the WITH clause: {"properties.group.id": "billing"}
meaning: >-
  The connector does not know the listed options. Kafka, for one, takes a fixed set, and does not
  pass other `properties.*` names through to its client.
trigger: >-
  Creating a source, or a table with a connector, with an option that is misspelt, misplaced or from
  another release.
situations:
  - >-
    Flink or Java client options were copied, such as `properties.group.id`; the nearest here is
    `group.id.prefix`.
  - >-
    A format option such as `schema.registry` is in `WITH` instead of the parentheses after
    `ENCODE`.
solutions:
  - risk: read-only
    text: >-
      Check each listed name against the connector's page for your release. The message prints
      values too, so take care when sharing it.
  - risk: changes-cluster
    text: Rename, move or remove the listed options in the refused `CREATE`, and run it again.
known_bugs:
  - {issue: 17380}
related:
  - {id: connector-option-missing-field, relation: similar}
provenance: {origin: model-written, verified: true}
