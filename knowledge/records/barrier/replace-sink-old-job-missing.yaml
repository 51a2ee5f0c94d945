id: replace-sink-old-job-missing
area: barrier
severity: error
family: not-found
tags: [sink, barrier, ddl]
messages:
  - template: old sink job {job_id} not found in barrier state
    sites:
      - path: src/meta/src/barrier/checkpoint/state.rs
        line: 922
        commit: 448c6570b1b9d636736708340f61a85900c2b7d7
example: |
  WARN risingwave_meta::barrier::worker: database entering recovery on inject failure database_id=1 e=old sink job 87 not found in barrier state
meaning: >-
  The sink that `REPLACE SINK` should take over from is no longer among the running jobs. It was in
  the catalog when the statement was checked, but gone when the switch came. The replacement fails
  and the database goes through a recovery.
trigger: The cut-over barrier tries to stop the old sink's actors and finds no such job.
situations:
  - Another session dropped or replaced the same sink in between.
  - A `DROP ... CASCADE` on the old upstream took the sink with it.
solutions:
  - risk: read-only
    text: >-
      See what now exists under that name. A sink with another id than the one in the message means
      that someone else replaced it.
    command: SELECT id, name, created_at, definition FROM rw_catalog.rw_sinks;
    runs_on: RisingWave
  - risk: changes-cluster
    text: >-
      After the recovery, repeat `REPLACE SINK` if the sink is there and still needs changing. If it
      is gone, use `CREATE SINK`, which by default sends the current rows first.
prevention:
  - Run DDL for one sink from one session or deployment job at a time.
references:
  - title: REPLACE SINK
    url: https://docs.risingwave.com/sql/commands/sql-replace-sink
provenance: {origin: model-written, verified: true}
