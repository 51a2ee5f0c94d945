id: sink-commit-retrying
area: sink
severity: error
family: external-system
tags: [sink, iceberg, meta]
symptom: true
messages:
  - template: failed to commit epoch {epoch}, Retrying after backoff
    sites:
      - path: src/meta/src/manager/sink_coordination/coordinator_worker.rs
        line: 252
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_meta::manager::sink_coordination::coordinator_worker: failed to commit epoch 10811223344556032, Retrying after backoff self.sink_id=12
meaning: >-
  The meta node could not publish a sink's prepared commit or schema change to the target. It
  retries without limit, up to a minute apart, and later commits wait behind this one, so the target
  goes stale while the job may look healthy.
trigger: An error in the second phase of a commit, typically of an exactly-once Iceberg sink.
situations:
  - The catalog is down or its credentials expired.
  - The target table was altered or dropped from outside.
solutions:
  - risk: read-only
    text: >-
      Read the `error` field of this line in the meta node's log.
  - risk: read-only
    text: Name the sink from the line's `sink_id`.
    command: SELECT name, connector FROM rw_catalog.rw_sinks WHERE id = <sink_id>;
    runs_on: RisingWave
    unless: {says: [sink_name=]}
  - risk: changes-cluster
    text: >-
      Repair the catalog or table on the target's side. The commit is then tried again by itself.
related:
  - {id: iceberg-table-evolved-outside, relation: follows-from}
  - {id: iceberg-schema-change-state-unknown, relation: follows-from}
provenance: {origin: model-written, verified: true}
