id: rate-limit-with-snapshot-backfill-job
area: backfill
severity: error
family: conflict
tags: [backfill, barrier]
messages:
  - template: cannot alter rate limit for independent checkpoint job with other jobs, the original rate limit will be kept during recovery.
    sites:
      - path: src/meta/src/barrier/checkpoint/control.rs
        line: 1150
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: cannot alter rate limit for independent checkpoint job with other jobs, the original rate limit will be kept during recovery.
meaning: >-
  A rate limit change spans several jobs, and one of them is checkpointed apart from the rest. That
  is usually a job in snapshot backfill, which has barriers of its own. The running actors keep
  their old limit.
trigger: >-
  One `ALTER ... SET` of a rate limit affects more than one job while such a backfill is under way.
situations:
  - The limit is set on a source that several jobs read directly, one of them new.
solutions:
  - risk: read-only
    text: Wait until the new job has left this list.
    command: SHOW JOBS;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      When the backfill is over, run the `ALTER` once more. Do so even if `rw_rate_limit` shows the
      new value: the catalog can be ahead of the running actors.
related:
  - id: cancel-snapshot-backfill-with-others
    relation: similar
provenance: {origin: model-written, verified: true}
