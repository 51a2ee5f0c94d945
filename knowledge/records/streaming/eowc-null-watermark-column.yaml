id: eowc-null-watermark-column
area: streaming
severity: critical
family: bad-data
tags: [watermark, window, panic]
messages:
  - template: 'watermark column is expected to be non-null'
    sites:
      - path: src/stream/src/executor/eowc/sort_buffer.rs
        line: 53
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/eowc/sort_buffer.rs:53:10:
  watermark column is expected to be non-null
meaning: >-
  A row with a NULL event time reached an `EMIT ON WINDOW CLOSE` job, which must sort by that
  column. The same row can crash the node after each recovery.
trigger: The sort buffer receives a row whose watermark column is NULL.
situations:
  - The timestamp field failed to parse and was padded with NULL.
  - Some messages lack the field.
solutions:
  - risk: read-only
    text: Count the NULLs in the job's input.
    command: SELECT count(*) FROM <source_name> WHERE <time_column> IS NULL;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Look for `failed to parse non-pk column` warnings before the panic: a time that cannot be
      parsed becomes NULL.
    unless: {says: [failed to parse non-pk column]}
  - risk: interrupts
    text: >-
      Try to halt the crashes by setting this and restarting the meta node; a foreground `CREATE` in
      progress is aborted.
    command: ALTER SYSTEM SET pause_on_next_bootstrap TO true;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Drop the view, and run `risectl meta resume` if the cluster is paused. Only then create it
      again, with `WHERE <time_column> IS NOT NULL`, and mend the column's type or format.
    loses: >-
      The view's open windows, emitted rows and dependants; rows without a time are left out from
      then on.
known_bugs:
  - issue: 22615
provenance: {origin: model-written, verified: true}
