id: snapshot-backfill-tiny-rate-limit
area: backfill
severity: critical
family: broken-invariant
tags: [backfill, panic, config]
messages:
  - template: data_chunk_builder.batch_size() > 2
    sites:
      - path: src/stream/src/executor/backfill/snapshot_backfill/vnode_stream.rs
        line: 79
        commit: b6524f9d6ad9156d54afb47194bfd7d59353e153
        release: v2.4.0
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/backfill/snapshot_backfill/vnode_stream.rs:79:9:
  assertion failed: data_chunk_builder.batch_size() > 2
meaning: >-
  A compute node crashed because a snapshot backfill's chunks are too small. A low rate limit caps
  the chunk size, and the reader insists on room for more than two rows. The assertion is still in
  v2.7.3; v2.8.0 relaxed it.
trigger: >-
  A snapshot backfill reads with a chunk size of 2 or less, for example under a
  `backfill_rate_limit` of 1 or 2.
situations:
  - The limit was set very low to watch or hold back a background job.
solutions:
  - risk: changes-cluster
    text: >-
      Use a limit of at least 3 for new jobs on releases before v2.8.0.
    command: SET backfill_rate_limit = 100;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      If the existing job crashes the node in every recovery, cancel it and create it with a limit
      of at least 3. Releases before v2.8.0 may answer or log `cannot cancel creating streaming job`
      and stop its actors only at the next recovery.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: >-
      The job and the rows that it has backfilled.
provenance: {origin: model-written, verified: true}
