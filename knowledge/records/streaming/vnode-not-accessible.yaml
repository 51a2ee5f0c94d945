id: vnode-not-accessible
area: streaming
severity: critical
family: broken-invariant
tags: [panic, state, scaling, planner]
messages:
  - template: 'vnode {vnode} should not be accessed by this table vnode count: {vnode_count} allowed vnodes: {allowed}'
    sites:
      - path: src/common/src/hash/table_distribution.rs
        line: 275
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: vnode {vnode} should not be accessed by this table
    sites:
      - path: src/storage/src/table/mod.rs
        line: 210
        commit: f27f085e4433eb4b3b9e8df61b3f94406f654d89
        release: v1.2.0
example: |
  thread 'rw-streaming' panicked at src/common/src/hash/table_distribution.rs:274:9:
  vnode 203 should not be accessed by this table
  vnode count: 256
  allowed vnodes: 0..=63
meaning: >-
  A row reached a worker that does not own its share of the table. Rows are hashed to virtual nodes
  (vnodes), and this row's vnode is not among the worker's. In a streaming job the node aborts; a
  batch task's panic can be caught, failing just the query.
trigger: An actor or a batch scan reads or writes a key whose vnode is outside its own set.
situations:
  - >-
    A bug makes an exchange and a state table distribute rows differently.
  - A job that was just created crashes its compute nodes as soon as data arrives.
solutions:
  - risk: read-only
    text: >-
      Read the `await tree context` printed after the panic. For a streaming job, look for the actor
      and the job's SQL.
  - risk: read-only
    text: >-
      Save the failing query's distributed plan for a bug report.
    command: >-
      EXPLAIN (DISTSQL, VERBOSE) CREATE MATERIALIZED VIEW probe AS <view_query>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Try running the job on one actor, which then owns every vnode. Throughput drops.
    command: >-
      ALTER MATERIALIZED VIEW <view> SET PARALLELISM = 1;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      If the nodes still crash, drop the job and create it again on a newer release or with a
      reshaped query.
    loses: The misrouted job's state and its dependants, until they backfill again.
known_bugs:
  - issue: 8355
  - issue: 12560
  - issue: 14390
  - issue: 19715
related:
  - id: vnode-count-mismatch
    relation: similar
provenance: {origin: model-written, verified: true}
