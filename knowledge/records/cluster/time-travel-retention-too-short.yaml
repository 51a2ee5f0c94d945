id: time-travel-retention-too-short
area: cluster
severity: error
family: configuration
tags: [config, batch]
messages:
  - template: time_travel_retention_ms cannot be less than {minimum}
    sites:
      - path: src/common/src/system_param/mod.rs
        line: 469
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR:  Failed to run the query
  Caused by:
    time_travel_retention_ms cannot be less than 600000
meaning: >-
  The new time travel retention was refused as shorter than ten minutes. Ordinary queries also fall
  back on those retained versions when a compute node no longer holds the one they need.
trigger: '`time_travel_retention_ms` is set to a value between 1 and 599999.'
situations:
  - The value was given in seconds.
solutions:
  - risk: read-only
    text: See the value in force, which has not changed.
    command: SHOW PARAMETERS;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      To keep more history, give more milliseconds than at present; a day is 86400000. That takes
      more room in the object store and the meta store.
    command: >-
      ALTER SYSTEM SET time_travel_retention_ms = <more_milliseconds>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      To keep less, lower `time_travel_retention_ms` to no less than 600000.
    loses: >-
      Stored history older than the new period, which time travel can then no longer read.
related:
  - {id: time-travel-version-expired, relation: similar}
provenance: {origin: model-written, verified: true}
