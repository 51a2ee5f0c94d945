id: stream-inconsistency-panic
area: streaming
severity: critical
family: inconsistent-stream
tags: [panic, state]
messages:
  - template: inconsistency happened, see error log for details
    sites:
      - path: src/stream/src/lib.rs
        line: 120
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-streaming' panicked at src/stream/src/executor/aggregate/agg_group.rs:64:17:
  inconsistency happened, see error log for details
meaning: >-
  An operator received a change that contradicts its state, and strict consistency checking aborted
  the compute node. The panic is shared by several operators; the `ERROR` line just before it says
  which check failed, and for some checks the key.
trigger: A delete or update arrives for a row the operator never saw, or an insert arrives twice.
situations:
  - A UDF or other expression is not repeatable, so a row's delete differs from its insert.
  - >-
    Rows expired through `retention_seconds` and were later updated or deleted.
solutions:
  - risk: read-only
    text: >-
      Find the `ERROR` line just before the panic, and paste it if you have not. The `await tree
      context` after the panic shows the job's SQL.
  - risk: interrupts
    text: >-
      To break a crash loop, have the cluster come back paused: set this and restart the meta node,
      which aborts foreground `CREATE`s. `risectl meta resume` continues.
    command: ALTER SYSTEM SET pause_on_next_bootstrap TO true;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      As a stopgap, relax the check for the failing job (`ALTER SINK` for a sink) and run `RECOVER`,
      which aborts foreground `CREATE`s.
    command: >-
      ALTER MATERIALIZED VIEW <view> SET CONFIG (streaming.unsafe_disable_strict_consistency =
      true);
    runs_on: RisingWave
    loses: >-
      Correctness: contradictory changes are only logged, so the view can stay wrong until it is
      rebuilt. `RECOVER` also loses uncheckpointed writes.
    since: v2.8.0
  - risk: destructive
    text: >-
      As a stopgap from v1.9 on, set `unsafe_enable_strict_consistency = false` under `[streaming]`
      on the compute nodes and restart them.
    loses: >-
      Correctness in every job: contradictory changes no longer stop it, and its results can stay
      wrong until it is rebuilt.
    before: v2.8.0
related:
  - id: agg-negative-row-count
    relation: follows-from
  - id: dynamic-filter-inconsistent-delete
    relation: follows-from
  - id: over-window-missing-row
    relation: follows-from
  - id: change-buffer-inconsistent
    relation: follows-from
references:
  - title: Recovery failure
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-recovery-failure
provenance: {origin: model-written, verified: true}
