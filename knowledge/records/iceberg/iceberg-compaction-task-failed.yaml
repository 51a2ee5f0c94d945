id: iceberg-compaction-task-failed
area: iceberg
severity: error
family: external-system
tags: [iceberg, compaction]
symptom: true
messages:
  - template: 'Manual iceberg compaction task {task_id} for sink {sink_id} failed: {cause}'
    sites:
      - path: src/meta/src/manager/iceberg_compaction/manual.rs
        line: 69
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: Failed to compact iceberg runner
    sites:
      - path: src/storage/src/hummock/compactor/mod.rs
        line: 1360
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_storage::hummock::compactor: Failed to compact iceberg runner task_id=204 plan_index=0
meaning: >-
  A compactor took an Iceberg task and could not finish it. The table stays readable, but small
  files and delete files go on accumulating.
trigger: >-
  An error while rewriting a table's files or committing the result, on schedule or for `VACUUM
  FULL`.
situations:
  - The compactor lacks the catalog or bucket access that the other nodes have.
  - Another engine rewrote or removed the same files at the same time.
solutions:
  - risk: read-only
    text: Search the Iceberg compactor's log for the task id, and read the `error` field.
  - risk: changes-cluster
    text: >-
      Mend the cause that the compactor logged and turn off any other service's compaction of the
      table. With `enable_compaction` on, scheduled compaction tries again by itself.
  - risk: destructive
    text: To retry at once, compact by hand; this also runs snapshot expiry if the sink has it on.
    command: VACUUM FULL <sink_name>;
    runs_on: RisingWave
    loses: Snapshots past the sink's retention, and time travel to them.
    since: v2.6.0
related:
  - {id: iceberg-commit-conflict, relation: similar}
references:
  - title: Iceberg table maintenance
    url: https://docs.risingwave.com/iceberg/maintenance
provenance: {origin: model-written, verified: true}
