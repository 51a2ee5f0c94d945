id: cluster-is-bootstrapping
area: barrier
severity: error
family: recovery
tags: [recovery, meta, startup]
symptom: true
messages:
  - template: The cluster is bootstrapping
    sites:
      - path: src/meta/src/barrier/manager.rs
        line: 167
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: The cluster is bootstrapping
meaning: >-
  The meta node has started but has not yet brought the streaming jobs up. Statements that create
  jobs are refused until its start-up recovery succeeds. If this lasts, that first recovery is
  failing or waiting.
trigger: >-
  A statement that creates or replaces a streaming job or source is sent soon after the meta node
  starts or a new leader takes over.
situations:
  - An init script runs as soon as the SQL port opens.
  - >-
    Per-database isolation is not in effect and existing jobs cannot start: compute nodes are absent
    or unreachable, or a job cannot load its state.
solutions:
  - risk: read-only
    text: Wait for `STARTING` to become `RUNNING`.
    command: SELECT rw_recovery_status();
    runs_on: RisingWave
  - risk: read-only
    text: Make sure that the compute nodes are listed and running.
    command: SELECT id, host, state, started_at FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Search the meta log for `bootstrap_recovery` and for `recovery failed`, which carries the
      reason.
prevention:
  - Gate start-up scripts on `rw_recovery_status()`, not on the port.
related:
  - id: global-recovery-databases-failed
    relation: follows-from
references:
  - title: Recovery failure
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-recovery-failure
provenance: {origin: model-written, verified: true}
