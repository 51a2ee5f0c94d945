id: pg-cdc-publication-lacks-columns
area: cdc
severity: error
family: schema-mismatch
tags: [cdc, postgres]
messages:
  - template: "The publication '{publication}' does not cover all columns of the table '{table}'"
    sites:
      - path: java/connector-node/risingwave-connector-service/src/main/java/com/risingwave/connector/source/common/PostgresValidator.java
        line: 601
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  source cannot pass validation: INVALID_ARGUMENT: The publication 'rw_pub' does not cover all columns of the table 'public.orders'
meaning: >-
  The CDC table declares a column that the publication does not send.
trigger: >-
  Creating a CDC table on Postgres 15 or later when a declared column is absent from the
  publication's `attnames`.
situations:
  - The table was published with a column list.
  - >-
    A column is misspelt or differs in letter case.
solutions:
  - risk: read-only
    text: Compare your column names with those published.
    command: >-
      SELECT schemaname, tablename, attnames FROM pg_publication_tables WHERE pubname =
      '<publication>';
    runs_on: the upstream PostgreSQL
  - risk: changes-cluster
    text: >-
      Declare only published columns, double-quoting any with capitals, or have the publication's
      owner widen its column list.
related:
  - {id: cdc-column-not-found-upstream, relation: similar}
provenance: {origin: model-written, verified: true}
