id: batch-refresh-no-snapshot-info
area: barrier
severity: critical
family: broken-invariant
tags: [backfill, barrier, meta, recovery]
messages:
  - template: batch refresh job {job_id} has no snapshot backfill info
    sites:
      - path: src/meta/src/barrier/rpc.rs
        line: 744
        commit: 6469eb736d691e8e9b8a419a57edd6429ca77417
example: |
  WARN risingwave_meta::barrier::worker: failed to inject database initial barrier database_id=1 e=batch refresh job 58 has no snapshot backfill info
meaning: >-
  The meta node cannot tell which tables a periodically refreshed materialized view reads. Such a
  view (`refresh.interval.sec`) follows its upstreams through snapshot backfill scans, and its
  stored plan has none. During recovery this keeps at least the view's database from starting.
trigger: >-
  The meta node reads the view's fragments, either to recover its database or to begin a refresh.
situations:
  - >-
    The stored fragments disagree with the job's refresh setting. This points to a bug or to edited
    metadata.
solutions:
  - risk: read-only
    text: Name the view and save its SQL.
    command: SELECT name, definition FROM rw_catalog.rw_materialized_views WHERE id = <job_id>;
    runs_on: RisingWave
  - risk: read-only
    text: >-
      List the view's fragments for a bug report; at least one should carry a snapshot backfill
      flag.
    command: SELECT fragment_id, flags FROM rw_catalog.rw_fragments WHERE table_id = <job_id>;
    runs_on: RisingWave
  - risk: changes-cluster
    text: Back up the metadata while the faulty plan is still in it.
    command: risectl meta backup-meta
    runs_on: shell
  - risk: destructive
    text: >-
      Drop the view, and create it again once the database runs.
    loses: >-
      The view's rows, until its first refresh has recomputed them, and any objects built on it.
prevention:
  - Never change `fragment` or `streaming_job` rows in the meta store by hand.
related:
  - id: recovered-job-no-snapshot-info
    relation: same-check
provenance: {origin: model-written, verified: true}
