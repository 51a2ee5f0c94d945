id: cdc-column-count-mismatch
area: cdc
severity: error
family: schema-mismatch
tags: [cdc, postgres, mysql, upgrade]
messages:
  - template: "The number of columns mismatch"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 146
        commit: 01659936e12307e28e13287dcc3ca899b7f701e3
        release: v0.19.0
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/MySqlValidator.java
        line: 139
        commit: 01659936e12307e28e13287dcc3ca899b7f701e3
        release: v0.19.0
  - template: "table column defined in the source mismatches upstream column {column}"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 152
        commit: 01659936e12307e28e13287dcc3ca899b7f701e3
        release: v0.19.0
example: |
  ERROR: QueryError: source cannot pass validation: INVALID_ARGUMENT: The number of columns mismatch
meaning: >-
  The CDC table does not list all the upstream columns in their upstream order. This check belongs
  to early releases; v3.0.3 matches by name and allows a subset.
trigger: Validation walks both column lists by position and finds that they differ.
situations:
  - The upstream table has columns that the definition leaves out, perhaps added later.
solutions:
  - risk: read-only
    text: Print the columns in their order.
    command: >-
      SELECT column_name FROM information_schema.columns WHERE table_name = '<upstream_table>' ORDER
      BY ordinal_position;
    runs_on: the upstream database
  - risk: changes-cluster
    text: >-
      For a new table, declare every column in the upstream order. For an existing one, move to a
      later release.
known_bugs:
  - {issue: 10159, fixed_in: v0.19.3}
related:
  - {id: cdc-column-not-found-upstream, relation: similar}
provenance: {origin: model-written, verified: true}
