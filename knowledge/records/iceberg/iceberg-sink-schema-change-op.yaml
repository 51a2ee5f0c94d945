id: iceberg-sink-schema-change-op
area: iceberg
severity: error
family: unsupported-operation
tags: [iceberg, sink, schema-change]
messages:
  - template: 'Unsupported sink schema change op in iceberg sink: {op}'
    sites:
      - path: src/connector/src/sink/iceberg/commit.rs
        line: 788
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/connector/src/sink/iceberg/commit.rs
        line: 833
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_meta::manager::sink_coordination::coordinator_worker: failed to commit epoch 10712345678905344, Retrying after backoff error=Iceberg error: Unsupported sink schema change op in iceberg sink: Some(DropColumns(SinkDropColumnsOp { column_names: ["note"] }))
meaning: >-
  An Iceberg sink was asked to pass on a kind of schema change that it cannot apply. In v3.0.3 it
  can only add columns. The commit fails, so the Iceberg table stops advancing.
trigger: >-
  The coordinator of a sink with `auto.schema.change = 'true'` commits, or checks again, a change
  that it has no code for.
situations:
  - >-
    A `DropColumns` change was left pending by a newer build before a rollback.
  - The change carries no operation that this build knows, printed as `None`.
solutions:
  - risk: read-only
    text: Read the operation at the end of the message, and check which release the meta node runs.
    command: SELECT host, type, rw_version FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      For `DropColumns`, run a build whose Iceberg sink can drop columns, so that the pending change
      goes through.
  - risk: destructive
    text: >-
      If no release can apply the change, drop the sink, bring the Iceberg table's columns into line
      with your own engine, and create the sink again.
    loses: Uncommitted sink data. The new sink's backfill duplicates rows in an append-only table.
prevention:
  - Before a rollback, check that every upstream `ALTER TABLE` has shown up in the Iceberg table.
references:
  - title: Change that lets Iceberg sinks drop columns
    url: https://github.com/risingwavelabs/risingwave/pull/25636
provenance: {origin: model-written, verified: true}
