id: chunk-builder-dropped-rows
area: backfill
severity: warning
family: broken-invariant
tags: [backfill, cdc]
messages:
  - template: dropping non-empty data chunk builder
    sites:
      - path: src/common/src/util/chunk_coalesce.rs
        line: 265
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  WARN risingwave_common::util::chunk_coalesce: dropping non-empty data chunk builder remaining=37
meaning: >-
  A buffer was discarded with rows still in it; `remaining` is their number. That is expected when a
  query or actor is cancelled, and says nothing about stored data by itself.
trigger: A task ends before it has flushed its partly filled chunk.
situations:
  - A query was cancelled or stopped early, or a recovery aborted actors.
  - A CDC snapshot read was abandoned midway.
solutions:
  - risk: read-only
    text: >-
      It can usually be ignored. If it comes from a CDC backfill, and `CdcBackfill has already
      finished` follows too soon, compare `count(*)` with the upstream table.
  - risk: destructive
    text: >-
      If a CDC table is missing rows, load it afresh.
    loses: The present copy of the table and its dependants, during the reload.
known_bugs:
  - issue: 20159
provenance: {origin: model-written, verified: true}
