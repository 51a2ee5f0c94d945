id: cdc-schema-discovery-failed
area: cdc
severity: error
family: external-system
tags: [cdc, postgres, mysql, sql-server, ddl]
symptom: true
messages:
  - template: "failed to auto derive table schema"
    sites:
      - path: src/frontend/src/handler/create_table.rs
        line: 1515
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query
  Caused by these errors (recent errors listed first):
    1: failed to auto derive table schema
meaning: >-
  The frontend could not read the upstream table's definition, or could not use it. It opens its own
  connection for this, so a running source does not prove that it has access.
trigger: >-
  `CREATE TABLE ... (*) FROM` a CDC source, for example.
situations:
  - The firewall admits meta and compute nodes but not frontends.
  - The table has no primary key, or a column of an unmapped type.
solutions:
  - risk: read-only
    text: >-
      Read the cause that follows this message. If it is a failed connection, test the database's
      address from a frontend node.
  - risk: changes-cluster
    text: >-
      Open access for the frontends, or give the upstream table a primary key if it has none.
related:
  - {id: cdc-upstream-type-unsupported, relation: follows-from}
provenance: {origin: model-written, verified: true}
