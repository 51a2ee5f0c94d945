id: iceberg-schema-change-state-unknown
area: iceberg
severity: error
family: schema-mismatch
tags: [iceberg, sink, schema-change]
messages:
  - template: Current iceberg schema does not match either original_schema ({count} cols) or original_schema + add_columns; cannot determine whether schema change is applied
    sites:
      - path: src/connector/src/sink/iceberg/commit.rs
        line: 818
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  error=Iceberg error: Current iceberg schema does not match either original_schema (5 cols) or original_schema + add_columns; cannot determine whether schema change is applied self.sink_id=19
meaning: >-
  The sink cannot tell whether it has already added a column, because the Iceberg table looks like
  neither the old schema nor the new. Its commits are held up meanwhile.
trigger: An upstream `ADD COLUMN` reaches an exactly-once Iceberg sink with `auto.schema.change`.
situations:
  - >-
    A known bug gives a false mismatch for a `bytea` column or an upstream table without a primary
    key.
  - The Iceberg table was also altered by another engine.
solutions:
  - risk: read-only
    text: Compare the Iceberg table's columns with the upstream table's, and note the release.
    command: SELECT version();
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      If the only difference is the new column, upgrade to v3.0.1 or later. A change that is already
      pending may stay blocked.
  - risk: destructive
    text: >-
      If the sink stays blocked, drop the sink and create it again on a table with the new columns.
    command: DROP SINK <sink_name>;
    runs_on: RisingWave
    loses: Changes not yet committed; the new sink backfills current rows, not their history.
known_bugs:
  - {issue: 25911, fixed_in: v3.0.1}
  - {issue: 25912, fixed_in: v3.0.1}
provenance: {origin: model-written, verified: true}
