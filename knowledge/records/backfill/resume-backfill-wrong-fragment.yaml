id: resume-backfill-wrong-fragment
area: backfill
severity: error
family: invalid-statement
tags: [backfill, meta]
messages:
  - template: fragment {fragment_id} is not a backfill node
    sites:
      - path: src/meta/src/barrier/command.rs
        line: 1456
        commit: ec07f2eb759bd2d8a12a55b030bf581b82adb4b9
        release: v3.0.3
example: |
  gRPC request to meta service failed: Client specified an invalid argument: Invalid parameter: fragment 19 is not a backfill node
meaning: >-
  The fragment that you asked to resume is not of a kind that can be resumed. The command is for
  backfill fragments, such as a table scan or a source scan. The mistake can also set off a
  recovery.
trigger: '`risectl meta resume-backfill --fragment-id` is given another kind of fragment.'
situations:
  - >-
    The id belongs to a fragment downstream of the scan, such as a join's.
solutions:
  - risk: read-only
    text: >-
      List the backfill fragments of the jobs being created.
    command: SELECT job_id, fragment_id, backfill_type FROM rw_catalog.rw_backfill_info;
    runs_on: RisingWave
    since: v2.5.0
  - risk: read-only
    text: List the fragments with their flags, which show the ones that scan a table or a source.
    command: SELECT table_id, fragment_id, flags FROM rw_catalog.rw_fragments;
    runs_on: RisingWave
    before: v2.5.0
  - risk: changes-cluster
    text: >-
      Give a backfill fragment's id, or release all of the job's fragments together. Do neither for
      a job still in snapshot backfill within its own database: that can fail and start a recovery
      too.
    command: risectl meta resume-backfill --job-id <job_id>
    runs_on: shell
provenance: {origin: model-written, verified: true}
