id: connector-format-not-supported
area: cdc
severity: error
family: unsupported-operation
tags: [cdc, source, ddl]
messages:
  - template: "connector {connector} does not support format {format} with encode {encode}"
    sites:
      - path: src/frontend/src/handler/create_source/validate.rs
        line: 188
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: "connector {connector} does not support format {format}"
    sites:
      - path: src/frontend/src/handler/create_source/validate.rs
        line: 182
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Protocol error: connector mongodb-cdc does not support format Plain
meaning: >-
  This source or sink connector does not accept that `FORMAT` or `ENCODE`. With a CDC connector you
  may never have typed it: `CREATE SOURCE` implies `FORMAT PLAIN ENCODE JSON`, which means a shared
  source.
trigger: The pair is not in the connector's fixed list of formats.
situations:
  - >-
    `CREATE SOURCE` was used with `mongodb-cdc`, which cannot be shared.
  - A format that works with Kafka was copied to another connector.
solutions:
  - risk: changes-cluster
    text: >-
      If this CDC connector cannot be shared, write `CREATE TABLE` with columns and the connector in
      its `WITH` clause.
    when: {says: ['-cdc']}
  - risk: changes-cluster
    text: >-
      Choose a `FORMAT` and `ENCODE` from the connector's documentation page; a source and a sink
      have different lists.
    unless: {says: ['-cdc']}
known_bugs:
  - {issue: 14625}
related:
  - {id: cdc-format-clause-refused, relation: similar}
provenance: {origin: model-written, verified: true}
