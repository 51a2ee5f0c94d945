id: global-recovery-databases-failed
area: barrier
severity: critical
family: recovery
tags: [recovery, meta, license]
symptom: true
messages:
  - template: global recovery failed due to failure of databases {database_ids}
    sites:
      - path: src/meta/src/barrier/worker.rs
        line: 1175
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR recovery_attempt: risingwave_meta::barrier::worker: recovery failed error=global recovery failed due to failure of databases [3]
meaning: >-
  A cluster-wide recovery was abandoned because the listed databases could not start. Without
  per-database isolation, one failing database makes all of them try again, so no streaming job
  runs. The message does not say why they failed.
trigger: >-
  A database fails to inject or collect its first barrier while `per_database_isolation` is off or
  not covered by the licence.
situations:
  - An actor fails as soon as it starts, on unreadable state or an unreachable outside system.
  - A compute node runs out of memory or drops its connection during each attempt.
solutions:
  - risk: read-only
    text: Turn the ids in brackets into names.
    command: SELECT id, name FROM rw_catalog.rw_databases;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      Read the meta warnings just before this error, such as `failed to inject database initial
      barrier` or `worker node failure during recovery`, and the compute logs for `actor exit with
      error`.
  - risk: changes-cluster
    text: >-
      Repair the fault that those databases' own errors name. Recovery retries without being asked.
  - risk: destructive
    text: If one job is at fault and cannot be repaired, drop it.
    loses: That job's data and, with `CASCADE`, everything downstream of it.
known_bugs:
  - issue: 22854
related:
  - id: database-failed-in-global-recovery
    relation: similar
references:
  - title: Recovery failure
    url: https://docs.risingwave.com/troubleshoot/troubleshoot-recovery-failure
provenance: {origin: model-written, verified: true}
