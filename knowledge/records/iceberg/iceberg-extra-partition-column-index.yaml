id: iceberg-extra-partition-column-index
area: iceberg
severity: error
family: broken-invariant
tags: [iceberg, sink, planner]
messages:
  - template: invalid extra partition column index {index}
    sites:
      - path: src/connector/src/sink/iceberg/writer.rs
        line: 660
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Sink error: Iceberg error: invalid extra partition column index 9
meaning: >-
  A bug makes the Iceberg writer look for its computed partition column in the wrong place. Hidden
  key columns are removed before the writer sees a row, but the position is not adjusted. The table
  itself is fine; the fix is later than v3.0.3.
trigger: >-
  A sink with hidden columns writes to an existing table partitioned by identity, `bucket` or
  `truncate`.
situations:
  - >-
    The query leaves out an upstream key column, or selects it only inside an expression such as `AT
    TIME ZONE`.
solutions:
  - risk: changes-cluster
    text: >-
      Create a second sink with `create_table_if_not_exists = 'true'`, which cannot be set on the
      failing one. The existing table is kept, and the planner then adds no partition column.
  - risk: destructive
    text: Drop the failing sink, so that it cannot write the same rows after an upgrade.
    command: DROP SINK <sink_name>;
    runs_on: RisingWave
    loses: The changes queued in its log store; the new sink starts from current rows.
known_bugs:
  - {issue: 23719}
related:
  - {id: sink-retrying-after-error, relation: causes}
provenance: {origin: model-written, verified: true}
