id: watermark-vnodes-partly-saved
area: streaming
severity: critical
family: broken-invariant
tags: [watermark, recovery, state]
messages:
  - template: 'Watermark for vnodes should be either all None or all Some()'
    sites:
      - path: src/stream/src/executor/watermark_filter.rs
        line: 271
        commit: 91621f689241b9d97081dd4fa1ca18f4972deda1
        release: v0.1.17
example: |
  ERROR risingwave_stream::task::stream_manager: actor exit actor=12 error=Executor error: Watermark for vnodes should be either all None or all Some()
meaning: >-
  A watermark filter found a saved watermark for some vnodes but not for others. That is a normal
  state, and the check itself was the bug.
trigger: >-
  The filter reloads its watermark after a restart or a rescale.
situations:
  - >-
    A v0.1.17 cluster has a view on a source with `WATERMARK FOR`.
solutions:
  - risk: read-only
    text: >-
      Confirm the release. The saved state needs no repair.
    command: >-
      SELECT version();
    runs_on: RisingWave
  - risk: interrupts
    text: >-
      Run v0.18.0 or later.
provenance: {origin: model-written, verified: true}
