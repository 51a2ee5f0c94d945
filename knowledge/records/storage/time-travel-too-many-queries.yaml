id: time-travel-too-many-queries
area: storage
severity: error
family: resource-limit
tags: [hummock, batch, meta]
messages:
  - template: 'too many inflight time travel queries, max_inflight_time_travel_query={limit}'
    sites:
      - path: src/meta/src/hummock/manager/time_travel.rs
        line: 541
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  Storage error: Hummock error: Meta error: gRPC request to meta service failed: Internal error: too many inflight time travel queries, max_inflight_time_travel_query=1000
meaning: >-
  The meta node is already rebuilding as many historical storage versions as it allows, and refused
  another. Each rebuild reads from the meta store.
trigger: A read at a past epoch needs its version while every permit is taken.
situations:
  - Many `FOR SYSTEM_TIME AS OF` queries with different timestamps run together.
  - The meta store is slow, so look-ups pile up.
solutions:
  - risk: read-only
    text: >-
      Retry with fewer concurrent queries of past data.
  - risk: interrupts
    text: >-
      If the meta store has spare capacity, raise `max_inflight_time_travel_query` under `[meta]`
      and restart the meta node, which aborts unfinished foreground `CREATE`s.
references:
  - title: 'Time travel queries'
    url: https://docs.risingwave.com/processing/time-travel-queries
provenance: {origin: model-written, verified: true}
