id: jobs-exist-recovery-disabled
area: barrier
severity: critical
family: configuration
tags: [recovery, config, meta, startup, panic]
messages:
  - template: Some streaming jobs already exist in meta, please start with recovery enabled or clean up the metadata using `./risedev clean-data`
    sites:
      - path: src/meta/src/barrier/worker.rs
        line: 387
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  thread 'rw-main' panicked at src/meta/src/barrier/worker.rs:386:17:
  Some streaming jobs already exist in meta, please start with recovery enabled or clean up the metadata using `./risedev clean-data`
meaning: >-
  The meta node will not start on existing data with recovery switched off. Bringing old jobs back
  is itself a recovery.
trigger: >-
  Start-up with `disable_recovery = true` on a meta store that holds at least one streaming job.
situations:
  - A development cluster is restarted with a test profile and its previous data directory.
solutions:
  - risk: changes-cluster
    text: >-
      Set `disable_recovery = false` under `[meta]`, or start with a profile that leaves it unset.
  - risk: destructive
    text: >-
      Only on a throwaway RiseDev cluster, wipe the data and start afresh.
    command: ./risedev clean-data
    runs_on: shell
    loses: All of that cluster's metadata and stored data.
provenance: {origin: model-written, verified: true}
