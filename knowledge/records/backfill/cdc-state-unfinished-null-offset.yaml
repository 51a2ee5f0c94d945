id: cdc-state-unfinished-null-offset
area: backfill
severity: critical
family: corrupt-state
tags: [cdc, backfill, state, recovery]
messages:
  - template: 'invalid backfill state: unfinished row has null cdc_offset'
    sites:
      - path: src/stream/src/executor/backfill/cdc/state.rs
        line: 87
        commit: 6469eb736d691e8e9b8a419a57edd6429ca77417
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=918 error=Executor error: invalid backfill state: unfinished row has null cdc_offset
meaning: >-
  A CDC backfill was saved as still running, but without a position in the upstream log. It needs
  that position to tell which change events its snapshot already covers, so it refuses to resume.
  v3.0.3 reports the same row as `invalid backfill state: cdc_offset`.
trigger: >-
  A recovery loads a progress row whose `backfill_finished` is false and whose `cdc_offset` is SQL
  NULL.
situations:
  - >-
    Progress was checkpointed while the executor held no offset. A NULL offset is valid only on a
    finished row, such as that of a `snapshot = 'false'` table.
solutions:
  - risk: read-only
    text: >-
      Confirm the missing offset in the logged `restored cdc backfill state` row:
      `Some(Bool(false))`, a count, then `None`.
  - risk: read-only
    text: >-
      Save the compute log from the table's creation onwards for a bug report. A restart reads the
      same row again.
  - risk: destructive
    text: Drop the half-loaded table and create it anew, leaving its CDC source in place.
    loses: The rows copied so far and any dependants of the table. The snapshot starts over.
prevention:
  - >-
    Build views and sinks on a CDC table only after its snapshot is complete, so that a reload costs
    one table.
references:
  - title: Backport that permits NULL on finished rows
    url: https://github.com/risingwavelabs/risingwave/pull/26983
provenance: {origin: model-written, verified: true}
