id: hummock-sst-too-old-to-commit
area: storage
severity: error
family: timeout
tags: [hummock, checkpoint, compaction]
messages:
  - template: "object {object_id} is rejected from being committed since it's below watermark: object timestamp {created_at}, meta node timestamp {now}, retention_sec {retention_sec}, watermark {watermark}"
    sites:
      - path: src/meta/src/hummock/manager/context.rs
        line: 324
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
  - template: 'new SSTs are rejected because they have already been GCed'
    sites:
      - path: src/meta/src/hummock/manager/context.rs
        line: 350
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  object 77120 is rejected from being committed since it's below watermark: object timestamp 1780000000, meta node timestamp 1780025000, retention_sec 21600, watermark 1780003400
meaning: >-
  A newly written SST took so long to be committed that garbage collection may have removed it. The
  meta node rejects it rather than refer to a missing file. The limit is
  `min_sst_retention_time_sec`, six hours by default.
trigger: >-
  A checkpoint or compaction result includes a file older than the retention time, or one already
  collected.
situations:
  - A barrier was stuck for hours after its data had been spilled.
  - A worker's clock is hours behind the meta node's.
solutions:
  - risk: read-only
    text: >-
      Compare the clocks of the workers and the meta node, and check barrier latency before the
      error.
  - risk: changes-cluster
    text: >-
      Remove the cause of the slow barrier, such as a huge join fan-out or a blocked sink.
  - risk: interrupts
    text: >-
      If epochs of many hours are unavoidable, raise `min_sst_retention_time_sec` under `[meta]` and
      restart the meta node, at the cost of any foreground `CREATE` still running.
related:
  - {id: join-high-amplification, relation: follows-from}
provenance: {origin: model-written, verified: true}
