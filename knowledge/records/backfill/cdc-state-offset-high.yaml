id: cdc-state-offset-high
area: backfill
severity: critical
family: corrupt-state
tags: [backfill, state, recovery, cdc]
messages:
  - template: 'invalid backfill state: cdc_offset_high'
    sites:
      - path: src/stream/src/executor/backfill/cdc/state_v2.rs
        line: 89
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=5121 error=Executor error: invalid backfill state: cdc_offset_high
meaning: >-
  The upper log offset saved for one split of a parallel CDC backfill is neither JSONB nor NULL. It
  is the last check on the row, so the flag, the count and the lower offset were all readable.
trigger: The parallel CDC executor walks through its splits' rows to find where to resume.
situations:
  - >-
    The fifth column has another type than this build expects.
solutions:
  - risk: read-only
    text: >-
      In the `restored cdc backfill state` log line, read the variant of the fifth value. It should
      be `None` or `Jsonb`.
  - risk: read-only
    text: Establish whether the compute nodes changed build since the table was made.
    command: SELECT host, type, rw_version FROM rw_catalog.rw_worker_nodes;
    runs_on: RisingWave
  - risk: destructive
    text: Drop the table and load it again under the running release.
    loses: The copied rows, plus downstream views and sinks until they are recreated.
related:
  - id: cdc-state-cdc-offset
    relation: similar
provenance: {origin: model-written, verified: true}
