id: temporal-join-key-missing
area: sql
severity: error
family: unsupported-operation
tags: [planner, join]
messages:
  - template: >-
      Temporal join requires the equivalence join condition includes the key columns that form the
      distribution key of the lookup table
    sites:
      - path: src/frontend/src/optimizer/plan_node/logical_join.rs
        line: 1290
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: >-
      Temporal join requires the lookup table's primary key contained exactly in the equivalence
      condition
    sites:
      - path: src/frontend/src/optimizer/plan_node/logical_join.rs
        line: 1065
        commit: d6e98acc5c1faf815855a313e2464d9a4876ff4f
        release: v2.1.0
example: |
  ERROR:  Failed to run the query
  Caused by:
    Not supported: Temporal join requires the equivalence join condition includes the key columns that form the distribution key of the lookup table
meaning: >-
  A temporal join fetches rows from the right table by key, and the join's equalities do not supply that key.
  On v3.0.3 they must cover the table's key columns in order, as far as its last distribution column, or do
  the same for one of its indexes.
trigger: The `ON` clause matches the look-up table on other columns, or on only part of its key.
situations:
  - The look-up table has no primary key, so it is distributed by the hidden `_row_id`.
  - The join uses a business key, or the first column of a composite key.
solutions:
  - risk: read-only
    text: See the look-up table's primary and distribution keys, and add the missing equalities.
    command: DESCRIBE <lookup_table>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Or index the join columns. The planner can usually use an index that holds the columns the query needs,
      unless index selection is turned off.
    command: CREATE INDEX <index> ON <lookup_table> (<join_columns>);
    runs_on: RisingWave
references:
  - title: Joins
    url: https://docs.risingwave.com/processing/sql/joins
provenance: {origin: model-written, verified: true}
