id: high-barrier-latency-logged
area: barrier
severity: warning
family: timeout
tags: [barrier, checkpoint]
messages:
  - template: high barrier latency observed!
    sites:
      - path: src/meta/src/barrier/complete_task.rs
        line: 211
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_meta::barrier::complete_task: high barrier latency observed! event=EventBarrierComplete { duration_sec: 12.4, command: "barrier", database_id: 1 }
meaning: >-
  One barrier took more than five seconds from injection to completion. Only debug builds and CI
  deployments log this, so its absence in production says nothing.
trigger: A barrier completes late; `duration_sec` in the event gives the time.
situations:
  - An unoptimised build is running a backfill or a large test.
  - Back pressure or a slow object store is delaying checkpoints.
solutions:
  - risk: read-only
    text: >-
      Check whether `duration_sec` falls again in later lines.
  - risk: read-only
    text: >-
      If the durations keep rising, open the meta dashboard's await tree dump to see which actors
      the barrier is waiting for.
provenance: {origin: model-written, verified: true}
