id: cluster-is-recovering
area: barrier
severity: error
family: recovery
tags: [recovery, meta, ddl]
symptom: true
messages:
  - template: The cluster is recovering
    sites:
      - path: src/meta/src/barrier/manager.rs
        line: 170
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: The cluster is starting or recovering
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 129
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
example: |
  ERROR:  Failed to run the query
  Caused by these errors (recent errors listed first):
    1: gRPC request to meta service failed: Internal error
    2: The cluster is recovering
meaning: >-
  The statement was refused because all streaming jobs are being restarted. Creating or replacing a
  job has to wait. Any lines after this one describe the failure that started the recovery.
trigger: >-
  Such DDL arrives between a cluster-wide failure and the end of its recovery; the older wording
  also covers the meta node's start-up.
situations:
  - >-
    A compute node crashed, was OOM-killed or was restarted, without per-database isolation.
  - One job fails again right after each recovery, so the window never closes.
solutions:
  - risk: read-only
    text: Poll until this says `RUNNING`, then send the statement again.
    command: SELECT rw_recovery_status();
    runs_on: RisingWave
  - risk: read-only
    text: >-
      If recovery keeps coming back, read the failures behind it and fix the one that recurs.
    command: >-
      SELECT timestamp, event_type, info FROM rw_catalog.rw_event_logs WHERE event_type LIKE
      '%FAIL%' OR event_type = 'GLOBAL_RECOVERY_START' ORDER BY timestamp DESC LIMIT 10;
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      When the load itself kills the nodes, set this and restart the meta node: the cluster comes up
      with sources paused, and any foreground `CREATE` is aborted. `risectl meta resume` ends the
      pause.
    command: ALTER SYSTEM SET pause_on_next_bootstrap TO true;
    runs_on: RisingWave
prevention:
  - Have deployment scripts retry DDL on this message.
related:
  - id: cluster-is-bootstrapping
    relation: same-check
  - id: cluster-recovering-adhoc
    relation: same-check
  - id: database-under-recovery
    relation: similar
references:
  - title: Recovery failure
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-recovery-failure
provenance: {origin: model-written, verified: true}
