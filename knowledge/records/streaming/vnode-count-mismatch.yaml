id: vnode-count-mismatch
area: streaming
severity: critical
family: broken-invariant
tags: [panic, state, scaling]
messages:
  - template: vnode count mismatch, scanning table {table} under wrong distribution?
    sites:
      - path: src/common/src/hash/table_distribution.rs
        line: 72
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
      - path: src/stream/src/common/table/state_table.rs
        line: 818
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/common/src/hash/table_distribution.rs:69:9:
  assertion `left == right` failed: vnode count mismatch, scanning table 412 under wrong distribution?
meaning: >-
  An operator opened a table with a different number of vnodes than the table was created with.
  `left` is the operator's count and `right` is the catalog's. This usually points to a scheduling bug.
trigger: An actor or a table scan is built with a vnode bitmap of the wrong length.
situations:
  - >-
    A job reads an upstream that has another `streaming_max_parallelism`, which is allowed, and is
    wrongly given its own vnode count for the scan.
  - A singleton operator, which has one vnode, is paired with a hash-distributed table.
solutions:
  - risk: read-only
    text: >-
      Compare the maximum parallelism, which is the vnode count, of the failing job and its
      upstreams.
    command: SELECT name, max_parallelism FROM rw_catalog.rw_streaming_jobs;
    runs_on: RisingWave
  - risk: changes-cluster
    text: For a job that fails while being created, try again with the upstream's value.
    command: SET streaming_max_parallelism = <upstream_value>;
    runs_on: RisingWave
provenance: {origin: model-written, verified: true}
