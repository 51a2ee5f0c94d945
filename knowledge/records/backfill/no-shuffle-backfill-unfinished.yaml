id: no-shuffle-backfill-unfinished
area: backfill
severity: critical
family: unsupported-operation
tags: [backfill, state, upgrade, recovery]
messages:
  - template: legacy no-shuffle backfill recovered unfinished progress; cancel and recreate the streaming job. upstream_table_id={upstream_table_id}, fragment_id={fragment_id}, actor_id={actor_id}, current_pos={current_pos}, row_count={row_count}
    sites:
      - path: src/stream/src/executor/backfill/no_shuffle_backfill.rs
        line: 129
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  ERROR risingwave_stream::task::actor_manager: actor exit with error actor_id=77 error=Executor error: legacy no-shuffle backfill recovered unfinished progress; cancel and recreate the streaming job. upstream_table_id=12, fragment_id=31, actor_id=77, current_pos=None, row_count=0
meaning: >-
  A job uses the old no-shuffle backfill, and its saved state does not say that the backfill is
  done. Development builds newer than v3.0.3 keep that executor only to forward changes for finished
  jobs; they can no longer scan the snapshot with it.
trigger: Such a job's actors start on a build that has dropped the no-shuffle scan.
situations:
  - >-
    A job from before the upgrade is listed as created, but its no-shuffle progress row is missing
    or unfinished.
solutions:
  - risk: read-only
    text: Get the job from the fragment in the message.
    command: >-
      SELECT j.id, j.name, j.status FROM rw_catalog.rw_fragments f JOIN rw_catalog.rw_streaming_jobs
      j ON j.id = f.table_id WHERE f.fragment_id = <fragment_id>;
    runs_on: RisingWave
    since: v2.6.0
  - risk: read-only
    text: Get the job from the fragment in the message.
    command: >-
      SELECT j.job, j.name, j.status FROM rw_catalog.rw_fragments f JOIN
      rw_catalog.rw_streaming_jobs j ON j.job = f.table_id WHERE f.fragment_id = <fragment_id>;
    runs_on: RisingWave
    before: v2.6.0
  - risk: read-only
    text: >-
      Save the job's definition, from `definition` in `rw_materialized_views` or `rw_sinks`.
  - risk: destructive
    text: >-
      Drop the job, or use `CANCEL JOBS` if it is still creating, and run its `CREATE` again.
    loses: >-
      The job's output and its dependants, until rebuilt. A sink that backfills sends the existing
      rows again.
prevention:
  - Upgrade only when `SHOW JOBS` is empty.
  - On v3.0.3 and earlier, leave `streaming_use_arrangement_backfill` at its default, true.
provenance: {origin: model-written, verified: true}
