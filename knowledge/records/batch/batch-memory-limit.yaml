id: batch-memory-limit
area: batch
severity: error
family: out-of-memory
tags: [batch, memory]
messages:
  - template: "Not enough memory to run this query, batch memory limit is {limit} bytes"
    sites:
      - path: src/batch/src/error.rs
        line: 143
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR: Failed to run the query: Not enough memory to run this query, batch memory limit is 858993459 bytes
meaning: >-
  A one-off query was stopped because the node's memory for batch work ran out. The allowance is
  shared by all queries on the node: 60% of compute memory with the role `both` (the default) or
  `serving`, 30% with `streaming`, or half of a frontend's memory.
trigger: >-
  A join, sort or aggregation needs more memory and cannot spill to disk.
situations:
  - >-
    A large table is sorted without `LIMIT`, or joined without an equality condition.
  - >-
    Several heavy queries run at once.
solutions:
  - risk: read-only
    text: >-
      Run `EXPLAIN`, and narrow the input or add `LIMIT`. A `BatchNestedLoopJoin` never spills, so
      give it an equality condition.
  - risk: read-only
    text: >-
      Try `SET query_mode = distributed`, which can spread a hash join or grouped aggregation over
      the compute nodes.
  - risk: changes-cluster
    text: >-
      Keep the result in a materialized view, and query that.
  - risk: interrupts
    text: >-
      Turn `enable_spill` on under `[batch]` if it is off, or add memory. Either takes a restart of
      the node.
related:
  - {id: batch-task-aborted, relation: similar}
provenance: {origin: model-written, verified: true}
