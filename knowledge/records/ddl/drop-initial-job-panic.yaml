id: drop-initial-job-panic
area: ddl
severity: critical
family: broken-invariant
tags: [ddl, panic, meta]
messages:
  - template: "Job with Initial status should not notify frontend and therefore should not arrive here"
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 1596
        commit: bb13a21d5d5982e947887ce794b4bff99f109fc7
        release: v2.8.0
example: |
  thread 'rw-main' panicked at src/meta/src/rpc/ddl_controller.rs:1595:17:
  internal error: entered unreachable code: Job with Initial status should not notify frontend and therefore should not arrive here
meaning: >-
  The meta node panicked on a `DROP` for a job that was registered but had not started to run. It is
  a bug; in v2.8.3 such a drop aborts the job instead.
trigger: >-
  A streaming job is dropped while its status is still `Initial`.
situations:
  - >-
    A `CREATE` seemed to hang, and someone dropped the object from another session.
solutions:
  - risk: read-only
    text: >-
      Stop any script that retries the drop. When meta is back, see whether the job is still there.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      Upgrade to v2.8.3 or later.
known_bugs:
  - {issue: 25452, fixed_in: v2.8.3}
related:
  - {id: drop-blocked-by-creating-job, relation: similar}
provenance: {origin: model-written, verified: true}
