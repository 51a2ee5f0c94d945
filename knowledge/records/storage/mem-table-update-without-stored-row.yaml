id: mem-table-update-without-stored-row
area: storage
severity: critical
family: inconsistent-stream
tags: [state, hummock, panic]
messages:
  - template: 'memtable update should always be paired with a storage key'
    sites:
      - path: src/storage/src/hummock/utils.rs
        line: 855
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/storage/src/hummock/utils.rs:854:41:
  internal error: entered unreachable code: memtable update should always be paired with a storage key
meaning: >-
  An operator updated a row of its state that storage does not have. The mismatch came to light when
  it scanned that state before the update was flushed. In v3.0.3 the in-memory state store makes
  this check.
trigger: >-
  A scan merges pending writes with stored rows, and finds an update with no row under it.
situations:
  - >-
    The input sent an update for a row that it never inserted.
solutions:
  - risk: read-only
    text: >-
      Find the job under `await tree context of current task`, which the node prints after the
      panic: the `Actor` line there gives the actor's id and usually the job's definition.
  - risk: destructive
    text: >-
      If the panic returns at each recovery, drop the failing job and build it afresh.
    loses: >-
      All state of that job, including any stored rows and source offsets, plus the jobs built on it.
related:
  - {id: mem-table-operation-inconsistent, relation: similar}
  - {id: join-state-entry-missing, relation: similar}
provenance: {origin: model-written, verified: true}
