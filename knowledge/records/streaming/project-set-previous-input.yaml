id: project-set-previous-input
area: streaming
severity: critical
family: broken-invariant
tags: [panic]
messages:
  - template: 'unexpectedly operating on previous input, i: {index}, row_idx: {row_index}'
    sites:
      - path: src/stream/src/executor/project/project_set.rs
        line: 172
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/project/project_set.rs:170:29:
  unexpectedly operating on previous input, i: 2, row_idx: 31
meaning: >-
  A set-returning function gave a result for an input row that the operator had already finished.
  `ProjectSet` needs results in input order, and aborts the node when the row index goes backwards.
trigger: A table function's output for one chunk carries a row index lower than the current one.
situations:
  - >-
    A view calls a built-in or user-defined table function whose implementation numbers its output
    rows wrongly.
solutions:
  - risk: read-only
    text: >-
      Take the view's SQL from the `await tree context` and list its set-returning calls, such as
      `unnest` or a table UDF.
  - risk: read-only
    text: For an external table UDF, check that it returns rows in the order of its input.
  - risk: destructive
    text: >-
      If the crash repeats, drop the view and express it without the set-returning function.
    loses: The view's contents, along with the jobs that read from it.
known_bugs:
  - issue: 22679
provenance: {origin: model-written, verified: true}
