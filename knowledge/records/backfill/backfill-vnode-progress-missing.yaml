id: backfill-vnode-progress-missing
area: backfill
severity: critical
family: broken-invariant
tags: [backfill, state]
messages:
  - template: Backfill progress for vnode {vnode} not found, backfill_state not initialized properly
    sites:
      - path: src/stream/src/executor/backfill/utils.rs
        line: 81
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=812 error=Executor error: Backfill progress for vnode VirtualNode(
      143,
  ) not found, backfill_state not initialized properly
meaning: >-
  An arrangement backfill actor met a partition (vnode) that is not in its progress map. The map is
  kept in memory for the vnodes that the actor owns, so this points to a routing mismatch.
trigger: >-
  The actor looks up a vnode's backfill position, to filter an upstream row or to start a snapshot
  read.
situations:
  - The scan and its upstream disagree on how rows are distributed.
solutions:
  - risk: read-only
    text: >-
      Recovery rebuilds the map. It aborts a foreground `CREATE`; see whether a background job
      advances afterwards, and note any scaling at that time.
    command: SHOW JOBS;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      If the job fails at the same vnode again, cancel it and report its `EXPLAIN (DISTSQL)` output.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: The unfinished job's progress.
provenance: {origin: model-written, verified: true}
