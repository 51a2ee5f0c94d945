id: progress-for-untracked-actor
area: backfill
severity: critical
family: broken-invariant
tags: [backfill, meta, panic]
messages:
  - template: no tracked progress for actor {actor_id}, is it already finished?
    sites:
      - path: src/meta/src/barrier/progress.rs
        line: 282
        commit: c320675ef628c0c8d6bab7d60b90141d9c41adf2
        release: v1.0.0
example: |
  thread 'risingwave-main' panicked at 'no tracked progress for actor 1184, is it already finished?', src/meta/src/barrier/progress.rs:281:13
meaning: >-
  The meta node crashed on a backfill progress report from an actor that it was not tracking. v1.0.0
  treats that as impossible; v3.0.3 ignores such a report.
trigger: A barrier brings back progress for a job that meta regards as finished or unknown.
situations:
  - The cluster runs an early release, such as v1.0.
solutions:
  - risk: read-only
    text: Note the release and the materialized view that was created most recently.
  - risk: interrupts
    text: >-
      Plan an upgrade to a release that ignores these reports, checking the release notes in between
      for breaking changes.
known_bugs:
  - issue: 10173
related:
  - id: progress-for-missing-job
    relation: similar
provenance: {origin: model-written, verified: true}
