id: iceberg-table-evolved-outside
area: iceberg
severity: error
family: schema-mismatch
tags: [iceberg, sink, schema-change]
messages:
  - template: Schema evolution not supported, expect schema id {expected}, but got {actual}
    sites:
      - path: src/connector/src/sink/iceberg/commit.rs
        line: 363
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Partition evolution not supported, expect partition spec id {expected}, but got {actual}
    sites:
      - path: src/connector/src/sink/iceberg/commit.rs
        line: 370
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  failed to commit epoch 10811223344556032, Retrying after backoff error=Iceberg error: Schema evolution not supported, expect schema id 0, but got 1
meaning: >-
  The table's schema or partitioning changed after the sink's writers had loaded it, so their files
  are refused. An exactly-once sink can keep retrying that commit even after a restart.
trigger: >-
  A commit finds another current schema id or partition spec id than its files were written for.
situations:
  - Someone ran `ALTER TABLE` from Spark, Trino or Athena while the sink was writing.
solutions:
  - risk: read-only
    text: >-
      Compare the table's last metadata files to see what changed, and check in the meta log whether
      the same epoch keeps failing.
  - risk: changes-cluster
    text: >-
      If the same epoch keeps failing, create a sink that matches the new layout, writing to a fresh
      table if its backfill would duplicate rows.
  - risk: destructive
    text: Once a new sink has taken over, drop the blocked sink.
    command: DROP SINK <sink_name>;
    runs_on: RisingWave
    loses: The pending commit and all changes queued behind it never reach the old table.
related:
  - {id: iceberg-schema-change-state-unknown, relation: similar}
provenance: {origin: model-written, verified: true}
