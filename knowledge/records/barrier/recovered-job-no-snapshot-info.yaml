id: recovered-job-no-snapshot-info
area: barrier
severity: critical
family: broken-invariant
tags: [backfill, barrier, meta, recovery]
messages:
  - template: recovered snapshot backfill job {job_id} has no snapshot backfill info
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 825
        commit: 6469eb736d691e8e9b8a419a57edd6429ca77417
example: |
  WARN risingwave_meta::barrier::worker: failed to inject database initial barrier database_id=1 e=recovered snapshot backfill job 214 has no snapshot backfill info
meaning: >-
  Recovery cannot resume a half-built job because its stored plan contradicts itself. The job was
  classed as a snapshot backfill and is behind its upstream, yet no snapshot scan was found in its
  fragments. The rest of its database waits with it.
trigger: >-
  The meta node prepares a database's first barrier while one of its jobs is still being created.
situations:
  - >-
    A fragment's type flags and its plan nodes disagree in the meta store.
solutions:
  - risk: read-only
    text: Identify the job, and keep the statement that created it.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs WHERE id = <job_id>;
    runs_on: RisingWave
    since: v2.6.0
  - risk: read-only
    text: Identify the job, and keep the statement that created it.
    command: SELECT name, status FROM rw_catalog.rw_streaming_jobs WHERE job = <job_id>;
    runs_on: RisingWave
    before: v2.6.0
  - risk: read-only
    text: >-
      Record the fragment flags and the releases involved, since retries read the same metadata and
      the fix belongs upstream.
    command: >-
      SELECT fragment_id, flags, state_table_ids FROM rw_catalog.rw_fragments WHERE table_id =
      <job_id>;
    runs_on: RisingWave
  - risk: destructive
    text: >-
      Cancel the job in the message, so that the next attempt leaves it out, then submit it again.
    command: CANCEL JOBS <job_id>;
    runs_on: RisingWave
    loses: The job's backfill progress; its upstream tables are untouched.
prevention:
  - Wait for background jobs to complete before an upgrade or a meta store migration.
provenance: {origin: model-written, verified: true}
