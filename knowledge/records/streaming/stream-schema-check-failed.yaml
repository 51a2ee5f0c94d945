id: stream-schema-check-failed
area: streaming
severity: critical
family: schema-mismatch
tags: [panic, schema-change, data-type]
messages:
  - template: 'schema check failed on {executor}: {detail}'
    sites:
      - path: src/stream/src/executor/wrapper/schema_check.rs
        line: 49
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'column type mismatched at position {position}: expected {expected}, found {found}'
    sites:
      - path: src/common/src/util/schema_check.rs
        line: 39
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'watermark type mismatched: expected {expected}, found {found}'
    sites:
      - path: src/stream/src/executor/wrapper/schema_check.rs
        line: 41
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/wrapper/schema_check.rs:49:29:
  schema check failed on ExecutorInfo { identity: "Project 2A00000003" }: column type mismatched at position 4: expected Some(Int64), found Some("Utf8")
meaning: >-
  An operator produced data whose column types differ from what its plan declares. `identity` names
  the operator and the position counts from 0; `None` means a column is missing on that side. In a
  streaming operator the check panics.
trigger: The operator emits its first chunk or watermark with the unexpected layout.
situations:
  - >-
    A source's or table's columns were altered or refreshed, and a running job still uses the old
    positions.
  - A planner bug infers another type than the expression returns.
  - >-
    After `table source write txn_msg schema check failed`, the mismatched chunk comes from a DML
    statement, not from a streaming operator.
solutions:
  - risk: read-only
    text: >-
      Compare the `fields` in the panic with the upstream's present columns, and ask what was
      altered last.
    command: DESCRIBE <source_or_table>;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      Try to stop the crash loop by pausing ingestion: set this, then restart the meta node. Foreground
      `CREATE`s under way are aborted.
    command: ALTER SYSTEM SET pause_on_next_bootstrap TO true;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Drop the job, run `risectl meta resume` if the cluster is paused, then create the job again so
      that it is planned against the current schema.
    loses: The old job's rows and dependants; a source can only replay what it still retains.
known_bugs:
  - issue: 18715
related:
  - id: array-builder-type-mismatch
    relation: similar
provenance: {origin: model-written, verified: true}
