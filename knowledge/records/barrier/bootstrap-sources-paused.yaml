id: bootstrap-sources-paused
area: barrier
severity: warning
family: configuration
tags: [recovery, startup, source]
messages:
  - template: The cluster will bootstrap with all data sources paused as specified by the system parameter `{parameter}`. It will now be reset to `false`. To resume the data sources, either restart the cluster again or use `risectl meta resume`.
    sites:
      - path: src/meta/src/barrier/worker.rs
        line: 356
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::barrier::worker: The cluster will bootstrap with all data sources paused as specified by the system parameter `pause_on_next_bootstrap`. It will now be reset to `false`. To resume the data sources, either restart the cluster again or use `risectl meta resume`.
meaning: >-
  The cluster is starting in its paused mode, so sources stop ingesting until they are resumed or a
  later recovery restarts their jobs. This is meant for removing or shrinking a job that crashes the
  nodes under load.
trigger: >-
  The meta node starts after `pause_on_next_bootstrap` was set to true, or with
  `pause_on_next_bootstrap_offline = true` under `[meta]`, which stays in force until you remove it.
situations:
  - The parameter was set during an incident, possibly long before this restart.
solutions:
  - risk: read-only
    text: >-
      Ask whoever asked for the paused start whether their repair is done.
  - risk: changes-cluster
    text: Let the sources run again.
    command: risectl meta resume
    runs_on: shell
related:
  - id: snapshot-backfill-while-paused
    relation: causes
  - id: paused-recovery-snapshot-backfill
    relation: causes
references:
  - title: Recovery failure
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-recovery-failure
provenance: {origin: model-written, verified: true}
