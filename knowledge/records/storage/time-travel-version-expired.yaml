id: time-travel-version-expired
area: storage
severity: error
family: not-found
tags: [hummock, batch, backfill]
messages:
  - template: 'Time-travel version expired: table {table_id}, epoch {epoch}'
    sites:
      - path: src/storage/src/hummock/error.rs
        line: 53
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'version not found for epoch {epoch}'
    sites:
      - path: src/meta/src/hummock/manager/time_travel.rs
        line: 332
        commit: 559f6eeea333d8696700b80efd30cd6c752ebb68
        release: v2.2.0
example: |
  ERROR: Failed to run the query: Storage error: Hummock error: Time-travel version expired: table 35, epoch 9900000065536000
meaning: >-
  No storage version is kept for that table at the requested time. History is retained for
  `time_travel_retention_ms`.
trigger: A read at a past epoch finds no matching version in the meta store.
situations:
  - >-
    `FOR SYSTEM_TIME AS OF` names a time outside the retention, or before the table existed.
  - >-
    A snapshot backfill still needed a version that was vacuumed.
solutions:
  - risk: read-only
    text: Check `time_travel_retention_ms`, and query a time inside it.
    command: SHOW PARAMETERS;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      To keep more history from now on, raise the retention above its present value, at a cost in
      meta store and object store space. A day is 86400000.
    command: >-
      ALTER SYSTEM SET time_travel_retention_ms = <more_milliseconds>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      A backfill that stays stuck on this error must be cancelled, or
      dropped if it is no longer in `SHOW JOBS`, and started again.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: >-
      The job and whatever it had backfilled.
related:
  - {id: time-travel-too-many-queries, relation: similar}
references:
  - title: 'Time travel queries'
    url: https://docs.risingwave.com/processing/time-travel-queries
provenance: {origin: model-written, verified: true}
