id: cdc-backfill-rescale-in-recovery
area: backfill
severity: error
family: recovery
tags: [cdc, backfill, scaling, recovery]
messages:
  - template: CDC table backfill reschedule is unavailable because the system is in recovery state
    sites:
      - path: src/meta/src/rpc/ddl_controller.rs
        line: 608
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  gRPC request to meta service failed: Internal error: CDC table backfill reschedule is unavailable because the system is in recovery state
meaning: >-
  The parallelism of a CDC backfill cannot be changed during a recovery. The request is not kept for
  later, so nothing was altered.
trigger: >-
  `risectl meta set-cdc-table-backfill-parallelism` is run while the cluster is starting or
  recovering.
situations:
  - You are trying to shrink a backfill that is itself crashing the compute nodes.
solutions:
  - risk: changes-cluster
    text: Send the request again when `rw_recovery_status()` returns `RUNNING`.
    command: risectl meta set-cdc-table-backfill-parallelism --table-id <table_id> --parallelism 2
    runs_on: shell
  - risk: interrupts
    text: >-
      If the cluster never stays up long enough, give the compute nodes more memory, or set
      `pause_on_next_bootstrap` and restart the meta node, which aborts any foreground `CREATE`.
      Ingestion then waits for `risectl meta resume`.
related:
  - id: cluster-is-recovering
    relation: follows-from
provenance: {origin: model-written, verified: true}
