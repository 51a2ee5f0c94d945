id: progress-unavailable-in-recovery
area: barrier
severity: warning
family: recovery
tags: [recovery, backfill, meta]
symptom: true
messages:
  - template: cluster under recovery[{reason}]
    sites:
      - path: src/meta/src/barrier/worker.rs
        line: 1229
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: cluster under recovery[bootstrap]
meaning: >-
  Backfill progress cannot be reported while the cluster is recovering. The figures live in the meta
  node's barrier worker, which is being rebuilt. The text in brackets says what kind of recovery it
  is.
trigger: >-
  `SHOW JOBS`, `rw_ddl_progress` or `rw_cdc_progress` is read during a global recovery; the first
  two show the text as a job's progress, and the last fails with it.
situations:
  - A dashboard polls job progress across a restart.
solutions:
  - risk: read-only
    text: Ask again after the recovery has finished.
  - risk: read-only
    text: Until then, the catalog still shows which jobs are unfinished.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs;
    runs_on: RisingWave
related:
  - id: cluster-is-recovering
    relation: similar
provenance: {origin: model-written, verified: true}
